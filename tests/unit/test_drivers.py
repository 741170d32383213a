import asyncio
import subprocess
import sys
from itertools import pairwise

from trainstep.step.asynchronous import drive
from trainstep.step.program import Sleep


def test_programs_that_wake_together_leave_the_loop_to_others_in_between():
    ran, counts = [], []

    def program(number):
        yield Sleep(0)
        ran.append(number)

    async def main():
        programs = asyncio.gather(*(drive(program(number)) for number in range(100)))
        while not programs.done():
            counts.append(len(ran))
            await asyncio.sleep(0)

    asyncio.run(main())
    assert sorted(ran) == list(range(100))
    assert max(after - before for before, after in pairwise(counts)) <= 2


def test_the_asyncio_driver_works_in_a_forked_child():
    script = """
import asyncio, os
from trainstep.step.asynchronous import drive
from trainstep.step.program import call
asyncio.run(drive(call(os.getpid)))
if os.fork():
    os.wait()
else:
    print(asyncio.run(asyncio.wait_for(drive(call(lambda: "done")), 60)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "done\n"
