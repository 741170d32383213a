"""Jobs as real processes on this machine. A supervisor for each job plays operator and kubelet."""
