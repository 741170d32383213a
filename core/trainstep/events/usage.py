"""What a job used, in English. The step's log, `status` and the page all say it in these words."""

from trainstep.result import Usage
from trainstep.spec.values import format_duration


def usage_rows(usage: Usage | None) -> list[tuple[str, str]]:
    if usage is None:
        return []
    figures = ", ".join(f"{name} {value}" for name, value in usage_figures(usage).items())
    return [("usage", f"{figures} ({coverage_text(usage)})"), *(("advice", each.message) for each in usage.findings)]


def usage_figures(usage: Usage) -> dict[str, str]:
    """Those that are known, by name."""
    figures = {}
    if usage.gpu_busy is not None:
        figures["GPUs busy"] = f"{usage.gpu_busy:.0%}"
    if usage.peak_memory_bytes is not None:
        figures["peak memory"] = bytes_text(usage.peak_memory_bytes)
    if usage.cpu_cores is not None:
        figures["CPU cores"] = f"{usage.cpu_cores:.2f}"
    return figures


def coverage_text(usage: Usage) -> str:
    return f"per replica; {usage.replicas} of {usage.of_replicas} measured, for {format_duration(usage.seconds)}"


def bytes_text(count: int) -> str:
    return f"{count / 2**30:.1f} GiB" if count >= 2**30 else f"{count / 2**20:.0f} MiB"
