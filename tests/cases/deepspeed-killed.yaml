# Expected: worker-0, with failure.signal SIGKILL.
kind: PyTorchJob
name: deepspeed-killed
image: example.com/python:1
nodes: 2
env: {TEARDOWN: 0}
command:
  - python3
  - -uc
  - |
    # worker-0 loses a rank to SIGKILL, and its launcher takes a while to stop the other ranks.
    import os, sys, time
    def launcher(code, pause):
        print("[2026-01-05 10:00:05,100] [INFO] [launch.py:315:sigkill_handler] Killing subprocess 71")
        time.sleep(pause)
        print(f"[2026-01-05 10:00:09,100] [ERROR] [launch.py:321:sigkill_handler] ['python', 'fit.py'] exits with return code = {code}")
        sys.exit(code)
    print("step 5 loss 2.3"); time.sleep(3)
    if os.environ["RANK"] == "1":
        launcher(-9, float(os.environ["TEARDOWN"]))
    time.sleep(1.5)
    print('Traceback (most recent call last):\n  File "fit.py", line 9, in <module>')
    print("torch.distributed.DistBackendError: NCCL error: remote process exited or there was a network error")
    launcher(1, 0)
