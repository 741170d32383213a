# Expected: worker-0, with its out-of-memory error as the cause.
kind: PyTorchJob
name: ignored-exception
image: example.com/python:1
nodes: 2
command:
  - python3
  - -uc
  - |
    # Every replica prints a harmless "Exception ignored" after an epoch. Then worker-0 runs out of GPU memory.
    import os, sys, time
    class Handle:
        def __del__(self):
            os.unlink("/no/such/semaphore")
    Handle()
    for step in range(30):
        print(f"epoch 2 step {step}"); time.sleep(0.1)
    if os.environ["RANK"] == "1":
        print('Traceback (most recent call last):\n  File "fit.py", line 9, in <module>')
        print("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.")
        time.sleep(float(os.environ.get("TEARDOWN", 3)))    # its launcher stops the other ranks
        sys.exit(1)
    time.sleep(1.5)
    print("RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4100")
    sys.exit(1)
