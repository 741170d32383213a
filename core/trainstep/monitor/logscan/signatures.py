"""The table of causes: the words by which libraries report each one, and what to do about it.

The first row that matches wins, so a full `/dev/shm` comes before a full disk. Words that have several causes are in no
row: a segfault, an illegal memory access, a device-side assert, a peer that went away, a collective that timed out.
A wrong "do not restart" costs a night.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from trainstep.result import Cause


@dataclass(frozen=True)
class Signature:
    cause: Cause
    words: tuple[str, ...]  # regular expressions, in any letter case
    advice: str
    only_as_error: bool = False  # trainers also print these words and go on

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(self.words), re.IGNORECASE)


SIGNATURES = (
    Signature(
        Cause.SHARED_MEMORY,
        (
            r"(insufficient|out of|not enough|raise your|check) shared memory(?! per block)",
            r"(creat\w+|attach\w* to|allocate|extend|open) (a )?shared[ -]memory(?!.*no such file)",
            r"shm\w*\.(h|cc?)\b.*posix_fallocate",
            r"(/dev/shm|shmget|shm_open|ftruncate).*(no space|failed|not enough)|failed to extend /dev/shm",
            r"not enough memory to write .*/dev/shm",
            r"unable to (write to|resize) file </?torch_",
            r"DataLoader worker .*Bus error|bus error encountered in worker",
            r"uct_iface_open\((posix|sysv)\b.*out of memory|shared memory (backing file|initialization)",
        ),
        "Raise `shm_size`",
    ),
    Signature(
        Cause.DISK_FULL,
        (
            r"no space left on device|disk quota exceeded|\bENOSPC\b|StorageFull|not enough (free )?disk space",
            r"PytorchStreamWriter failed writing file|inline_container\.cc.*unexpected pos|database or disk is full",
        ),
        "Free some space, or mount a larger volume with `volumes`",
    ),
    Signature(
        Cause.GPU_FAULT,
        (
            r"uncorrectable (ECC|NVLink)|ECC_UNCORRECTABLE|ErrorECCNotCorrectable|NVLINK_UNCORRECTABLE|double bit ECC",
            r"peer GPU memory over nvlink|fallen off the bus|GPU is lost|GPU_IS_LOST|GPU requires (a )?reset",
            r"devices?(\(s\))? (is/are|are|is) busy or unavailable",
            r"CUDA_ERROR_DEVICE_UNAVAILABLE|ErrorDevicesUnavailable",
            r"unable to determine the device handle for GPU|HW Exception by GPU|GPU Hang|hardware stack error",
            r"system not yet initialized|CUDA_ERROR_SYSTEM_NOT_READY",
        ),
        "Tell the cluster's owners about this node; with a `checkpoint_dir`, the job restarts elsewhere",
    ),
    Signature(
        Cause.GPU_OUT_OF_MEMORY,
        (
            r"(CUDA|HIP|XPU)\b[^.]{0,40}\bout of memory|(CUDA|HIP|ROCM)_ERROR_OUT_OF_MEMORY|hipErrorOutOfMemory",
            r"torch\.(cuda\.)?OutOfMemoryError|cudaErrorMemoryAllocation|(cuda|hip)Malloc\w*.*(failed|out of memory)",
            r"(CUBLAS|CUDNN|HIPBLAS|CUSPARSE|CUFFT)_(STATUS_)?ALLOC_FAILED|failed to (CUDA|HIP) calloc",
            r"OOM when allocating tensor(?!.*(CPU:0|allocator (mkl)?cpu))",
            r"resource[ _]exhausted: .*(out of memory|failed to allocate|attempting to (allocate|reserve))",
            r"ResourceExhaustedError.*GPU:\d.*failed to allocate|Dst tensor is not initialized",
        ),
        "Lower the batch size, or shard the model over more GPUs with `gpus_per_node` or `nodes`",
    ),
    Signature(
        Cause.BAD_CHECKPOINT,
        (
            r"PytorchStreamReader failed|SafetensorError.*deserializ|error while deserializing header",
            r"UnpicklingError: (invalid load key|pickle data was truncated)|invalid magic number; corrupt",
            r"file might be corrupted|storage has wrong (byte )?size|unable to load weights from .*checkpoint",
            r"(torch/serialization\.py|pickle_module\.load)[\s\S]{0,400}EOFError",
            r"DataLossError(?!.*corrupted record)|checksum does not match|not an sstable",
            r"invalid NDArray file|unable to (synchronously )?open file \(.*(signature|truncated)",
            r"unpack failed: incomplete|NOT_FOUND: .*\.zarray",
            r"size mismatch for .* from checkpoint|error\(s\) in loading state_dict|checkpoint being loaded used a DP",
            r"loaded state dict (contains a parameter group|has a different number)",
            r"assign requires shapes of both tensors|not found in checkpoint|restoring from checkpoint failed",
        ),
        "Remove the checkpoint that is damaged or does not fit, from the result's `checkpoint_dir`",
    ),
    Signature(
        Cause.SETUP,
        (
            r"no kernel image is available|invalid device function|NoBinaryForGpu|NO_BINARY_FOR_GPU|unsupported PTX",
            r"PTX was compiled with an unsupported|driver on your system is too old|driver version is insufficient",
            r"unsupported display driver|forward compatibility was attempted|not compiled with (CUDA|ROCm) enabled",
            r"cuDNN version incompatib|outdated \w+ installation|mismatched PJRT|doesn't have NCCL built in",
            r"CUDA version.*(mismatches|does not match)|CUDA_HOME (does not exist|environment variable is not set)",
            r"(Import|OS)Error: .*(cannot open shared object|undefined symbol|GLIBC|invalid ELF)",
            r"error while loading shared libraries|failed to load the native TensorFlow|horovod\S* has not been built",
            r"rocBLAS error: Cannot read .*TensileLibrary|compile with USE_CUDA=1|requires jaxlib version",
            r"libdevice not found|loaded runtime CuDNN library|JAX was built against|hipGetFuncBySymbol",
        ),
        "Use an `image` that fits the cluster's GPUs and drivers, and `packages` that fit the image",
    ),
    Signature(
        Cause.SETUP,
        (r"duplicate GPU detected",),
        "Give each rank a GPU of its own: choose it by `LOCAL_RANK`, and run no more ranks than there are GPUs",
    ),
    Signature(
        Cause.SETUP,
        (
            r"invalid device ordinal|listed an invalid GPU id|not enough slots available",
            r"You requested gpu: .*|no CUDA GPUs are available|no HIP GPUs are available|found no NVIDIA driver",
            r"(Error|Check failed).*no (CUDA|ROCm)-capable device|only supported with GPUs",
            r"unable to initialize backend|process number should not be larger|FP16 .*can only be used on CUDA",
        ),
        "See that `gpus_per_node` and `procs_per_node` agree with each other and with the command",
    ),
    Signature(
        Cause.SETUP,
        (
            r"environment variable \w+ expected, but not set",
            r"KeyError: '((LOCAL_|NODE_|GROUP_)?RANK|(LOCAL_)?WORLD_SIZE|MASTER_\w+)'",
            r"default process group has not been initialized",
        ),
        "Start the trainer with torchrun in `command`, and set up its process group",
    ),
    Signature(
        Cause.SETUP,
        (r"GatedRepoError|access (to )?a? ?gated repo|RepositoryNotFoundError|NoCredentialsError",),
        "Check the name of what it downloads, and give the job its token with `env_from`",
    ),
    Signature(
        Cause.NETWORK,
        (
            r"NET/IBP? ?: ?Got (completion|CQE with error|async (error |fatal )?event)",
            r"IBV_WC_\w+_ERR|(call to )?ibv_\w+ failed|NET/OFI Request \S+ completed with error",
            r"WARN NET/OFI .*(error|RC: -)|transport retry count exceeded|unable to reach each other",
            r"(NCCL WARN .*|socket(Start|Poll))connect.*(no route to host|timed out|unreachable|connection abort)",
            r"Open MPI failed to TCP connect|btl_tcp\S* connect\(\) to \S+ failed",
            r"libfabric.*:efa:.*(error|unreachable)",
        ),
        "Set `max_infra_restarts`; if it recurs, tell the cluster's owners about the network",
    ),
    Signature(
        Cause.NETWORK,
        (
            r"no route to host|network is unreachable|temporary failure in name resolution|name or service not known",
            r"could not resolve host|NameResolutionError|connectFullMesh failed",
            r"URL fetch failure.*(timed out|Errno|: 50[234] )|urlopen error .*timed out",
            r"unable to find address for",
            # A refusal is left out: it means that the address was reached, and its process was gone.
            r"client socket has failed to connect to (any network address(?!.*refused)|\S+ \(errno: 110)",
            r"ConnectTimeout|ReadTimeoutError|EndpointConnectionError|couldn't connect to '?https?://",
            r"\b50[234] Server Error|HTTP Error 50[234]",
        ),
        "Set `max_infra_restarts`; if it recurs, see that the pods can reach that address",
        only_as_error=True,
    ),
    Signature(
        Cause.CODE,
        (
            r"ModuleNotFoundError|ImportError: (cannot import name|No module)",
            r"can't open file '.*\.py'|: No module named",
        ),
        "Fix the name, or bring what is missing with `packages` or `source`",
        only_as_error=True,
    ),
    Signature(
        Cause.CODE,
        (
            r": error: (unrecognized arguments|the following arguments are required|argument )|FATAL Flags parsing",
            r"absl\.flags\.\S*Error|not used by the HfArgumentParser|Error: No such option",
        ),
        "Fix the trainer's `args`",
        only_as_error=True,
    ),
    Signature(
        Cause.CODE,
        (
            r"(?<![a-z])(Syntax|Indentation|Tab|Name|UnboundLocal|Attribute|Type|Key|Index|ZeroDivision)Error: ",
            r"ModuleAttributeError|NotImplementedError|jax\.(_src\.)?errors\.\w*(Tracer|Concretization)|flax\.errors\.",
            r"shapes cannot be multiplied|size of tensor a \(\d+\) must match|sizes of tensors must match",
            r"is invalid for input of size|expected input batch_size|incompatible shapes|shape inconsistent",
            r"shapes .* are incompatible|dimensions must be equal|is incompatible with (the )?layer",
            r"logits.{1,2}and.{1,2}labels.? must have the same",
            r"expected all tensors to be on the same device|expected to have finished reduction|expected scalar type",
            r"must have the same dtype|and weight type \S+ should be the same",
            r"modified by an inplace operation|backward through the graph a second time|does not have a grad_fn",
            r"implicitly created only for scalar outputs|leaf Variable that requires grad is being used in an in-place",
            r"mark a variable ready only once|marked as ready twice|your training graph has changed",
            r"DistributedDataParallel( is not needed when| device_ids and output_device|'s input module must be)",
            r"uninitialized parameters can't be used with|initialize the default process group twice",
            r"Tensors must be (CUDA and dense|contiguous)|No backend type associated with device type",
        ),
        "Fix the training code",
        only_as_error=True,
    ),
)
