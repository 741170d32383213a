"""What is shipped of a module gives the value that its function has at home, or it is refused with its line."""

import random
import runpy
import textwrap

import pytest

from tests.harness.modules import texts_of, value_of_shipped
from trainstep import InvalidJob, JobWarning, render
from trainstep.spec.function import function_of

# Each changes CONFIG, which `train` returns.
CHANGES = {
    "an alias": "alias = CONFIG; alias['rate'] = 2",
    "an alias of a part": "sizes = CONFIG['sizes']; sizes.append(2)",
    "an alias that is deleted": "alias = CONFIG; alias['rate'] = 3; del alias",
    "an alias that is used again": "x = CONFIG; x['rate'] = 4; x = {}; x['rate'] = 5",
    "unpacking": "one, (two, *_) = 1, [CONFIG, 3]; two['rate'] = 6",
    "a walrus": "(seen := CONFIG)['rate'] = 7",
    "a choice": "(CONFIG if len(CONFIG) else {})['rate'] = 8",
    "augmented": "sizes = CONFIG['sizes']; sizes += [9]",
    "merged": "alias = CONFIG; alias |= {'extra': 1}",
    "del": "CONFIG['gone'] = 1; alias = CONFIG; del alias['gone']",
    "pop for its value": "CONFIG['gone'] = 2; gone = CONFIG.pop('gone')",
    "setdefault": "CONFIG.setdefault('more', []).append(1)",
    "get": "CONFIG.get('sizes').append(10)",
    "a shallow copy": "dict(CONFIG)['sizes'].append(11)",
    "a spread": "spread = {**CONFIG}; spread['sizes'].append(12)",
    "a container": "box = {'all': [CONFIG]}; box['all'][0]['rate'] = 13",
    "put into a container": "box = []; same = box; same.append(CONFIG); box[0]['rate'] = 14",
    "a part from outside": "inner = []; CONFIG['inner'] = inner; inner.append(15)",
    "added to a part": "top = [[]]; same = top; top[0].append(CONFIG); same[0][0]['rate'] = 60",
    "added to what was added": "out = []; low = []; out.append(low); out[0].append(CONFIG); low[0]['rate'] = 61",
    "added by a helper": "def stow(to, c): to.append(c)\nbag = []; stow(bag, CONFIG); bag[0]['rate'] = 62",
    "added by way of a table": """
        STOWED = []
        def stow_one(c): STOWED.append(c)
        for each_way in {'a': stow_one}.values(): each_way(CONFIG)
        STOWED[0]['rate'] = 63
    """,
    "a loop": "for each in (CONFIG, {}):\n    each['rate'] = 16",
    "a loop over items": "for key, item in CONFIG.items():\n    if key == 'sizes': item.append(17)",
    "zip": "for each, n in zip([CONFIG], [18]): each['rate'] = n",
    "while": "todo = [CONFIG]\nwhile todo: todo.pop()['rate'] = 19",
    "a comprehension": "[each.update(rate=20) for each in [CONFIG]]",
    "try": "try:\n    alias = CONFIG; alias['rate'] = 21\nfinally:\n    pass",
    "with": "import contextlib\nwith contextlib.nullcontext(CONFIG) as got:\n    got['rate'] = 22",
    "match": "match CONFIG:\n    case {'sizes': found}: found.append(23)",
    "a bound method": "add = CONFIG['sizes'].append; add(24)",
    "an unbound method": "dict.update(CONFIG, rate=25)",
    "a library": "import heapq; heapq.heappush(CONFIG['sizes'], 0)",
    "operator": "from operator import setitem; setitem(CONFIG, 'rate', 26)",
    "a helper": "def tune(c): c['rate'] = 27\ntune(CONFIG)",
    "by keyword": "def by_name(n, *, c): c['rate'] = n\nby_name(28, c=CONFIG)",
    "by stars": "def starred(*cs, **more): cs[0]['rate'] = more['n']\nstarred(*[CONFIG], **{'n': 29})",
    "through helpers": "def far(): CONFIG['rate'] = 30\ndef near(): far()\nnear()",
    "recursion": "def down(n, c):\n    if n: down(n - 1, c=[c])\n    else: c[0][0]['rate'] = 31\ndown(2, CONFIG)",
    "a helper's value": "def current(): return CONFIG\ncurrent()['rate'] = 32",
    "a helper that hands it on": "def same_one(c): return c\nsame_one(CONFIG)['rate'] = 33",
    "a helper that keeps it": "KEPT = []\ndef keep(c): KEPT.append(c)\nkeep(CONFIG); KEPT[0]['rate'] = 34",
    "a default": "def usual(c=CONFIG): c['rate'] = 35\nusual()",
    "global": "def anew():\n    global CONFIG\n    CONFIG = {'sizes': [36]}\ndef via(): anew()\nvia()",
    "a closure": "def setter(c):\n    def do(n): c['rate'] = n\n    return do\ndo = setter(CONFIG); do(37)",
    "a lambda": "poke = lambda: CONFIG.update(rate=38); poke()",
    "a table of helpers": "def hook(): CONFIG['rate'] = 39\nHOOKS = {'a': hook}; HOOKS['a']()",
    "a helper in a loop": "def step(c): c['rate'] = 40\nfor run_one in [step]: run_one(CONFIG)",
    "a callback": "def each_n(n): CONFIG['rate'] = n\nlist(map(each_n, [41]))",
    "a partial": "import functools\ndef put(c, n): c['rate'] = n\nlater = functools.partial(put, CONFIG); later(42)",
    "a cached helper": "import functools\n@functools.cache\ndef once(): CONFIG['rate'] = 43\nonce()",
    "a generator": "def steps():\n    CONFIG['rate'] = 44\n    yield\nlazy = steps()\nnext(lazy)",
    "a generator in a loop": "def ticks():\n    CONFIG['rate'] = 45\n    yield\nlazy = ticks()\nfor _ in lazy: pass",
    "a decorator": "def note(f): CONFIG[f.__name__] = 1\n@note\ndef noted(): pass",
    "a decorator's maker": "def into(c): return lambda f: c.update(rate=46)\n@into(CONFIG)\ndef entry(): pass",
    "a method": "class Tuner:\n    def tune(self, c): c['rate'] = 47\nTuner().tune(CONFIG)",
    "a method and a global": "class Far:\n    def go(self): CONFIG['rate'] = 48\nfor far_one in [Far()]: far_one.go()",
    "an object that holds it": """
        class Holder:
            def __init__(self, c): self.c = c
            def set(self, n): self._set(n)
            def _set(self, n): self.c['rate'] = n
        holder = Holder(CONFIG)
        holder.set(49)
    """,
    "a constructor": """
        class Parent:
            def __init__(self, c): c['rate'] = 50
        class Child(Parent):
            def __init__(self, c): super().__init__(c)
        Child(CONFIG)
    """,
    "a class body": "class Body:\n    mine = CONFIG\n    mine['rate'] = 51",
    "a class attribute": "class Shared: c = CONFIG\nclass Heir(Shared): pass\nHeir().c['rate'] = 52",
    "a subclass": """
        class Base:
            def __init_subclass__(cls): CONFIG[cls.__name__] = 1
        class Sub(Base): pass
    """,
    "a metaclass": """
        class Meta(type):
            def __init__(cls, name, *rest): CONFIG[name] = 1
        class Root(metaclass=Meta): pass
        class Leaf(Root): pass
    """,
    "a context manager": """
        class Override:
            def __enter__(self): CONFIG['rate'] = 53
            def __exit__(self, *error): pass
        with Override(): pass
    """,
    "a property": """
        class Knob:
            @property
            def rate(self): return CONFIG
            @rate.setter
            def rate(self, n): CONFIG['rate'] = n
        knob = Knob()
        knob.rate = 54
        knob.rate['seen'] = 1
    """,
    "a callable object": "class Act:\n    def __call__(self): CONFIG['rate'] = 55\nact = Act(); act()",
    "a thread": """
        import threading
        def work(): CONFIG['rate'] = 56
        thread = threading.Thread(target=work); thread.start(); thread.join()
    """,
    "changed and put back": "alias = CONFIG; alias['t'] = 57; was = CONFIG['t']; del alias['t']; CONFIG['e'] = was",
    "a place that is emptied": "slot = {'c': CONFIG}; slot['c']['rate'] = 58; slot['c'] = None",
    "a name that is emptied": "if True:\n    held = CONFIG; held['rate'] = 59; held = None",
}
LITERAL, COMPUTED = "CONFIG = {'rate': 1, 'sizes': [1]}", "CONFIG = {'rate': abs(1), 'sizes': [1]}"
TRAIN = "def train(): return CONFIG"

MODULES = {
    "setattr": "class C: rate = 1\nsetattr(C, 'rate', 2)\ndef train(): return C.rate",
    "a class method": """
        class C:
            rate = 1
            @classmethod
            def configure(cls, rate): cls.rate = rate
        C.configure(2)
        def train(): return C.rate
    """,
    "a base that changes later": "class A: n = 1\nclass B(A): pass\nb = B()\nA.n = 2\ndef train(): return b.n",
    "instances that are counted": """
        class C:
            made = 0
            def __init__(self): type(self).made += 1
        C(); other = C()
        def train(): return C.made
    """,
    "a list of a class": "class C: seen = []\nC().seen.append(1)\ndef train(): return C.seen",
    "subclasses": "class A: pass\nclass B(A): pass\ndef train(): return [c.__name__ for c in A.__subclasses__()]",
    "a method of a dataclass": """
        from dataclasses import dataclass
        @dataclass
        class C:
            rate: int = 1
            def halve(self): self.rate /= 2
        c = C(); c.halve(); vars(c)['extra'] = 1
        def train(): return vars(c)
    """,
    "a registry object": """
        class Registry:
            def __init__(self): self.all = {}
            def __call__(self, name):
                def add(f): self.all[name] = f; return f
                return add
        MODELS = Registry()
        @MODELS("a")
        def a(): return 1
        def train(): return list(MODELS.all)
    """,
    "singledispatch": """
        from functools import singledispatch
        @singledispatch
        def kind(x): return "any"
        @kind.register
        def _(x: int): return "int"
        def train(): return kind(1)
    """,
    "an attribute of a function": "def f(): pass\ng = f; g.n = 2\ndef train(): return f.n",
    "a default that changes later": "C = {}\ndef train(c=C): return c\nC['rate'] = 2",
    "a default that is filled": "def f(n, seen=[]): seen.append(n); return seen\nf(1)\ndef train(): return f(2)",
    "a counter": """
        def counter():
            n = 0
            def count():
                nonlocal n
                n += 1
                return n
            return count
        count = counter(); count()
        def train(): return count()
    """,
    "an iterator": "IDS = iter(range(9))\nfirst = next(IDS)\nlist(zip('a', IDS))\ndef train(): return next(IDS)",
    "a generator of numbers": "import random\nR = random.Random(0)\nx = R.random()\ndef train(): return R.random()",
    "a defaultdict": "import collections\nD = collections.defaultdict(list)\nD['a']\ndef train(): return list(D)",
    "a view of an array": "import numpy\nA = numpy.zeros(2)\nv = A[:1]; v += 1\ndef train(): return A.tolist()",
    "a value that is held": "A = [1]\nB = {'a': A}\nA.append(2)\ndef train(): return B",
    "a context manager of a generator": """
        from contextlib import contextmanager
        C = {"n": abs(1)}
        @contextmanager
        def editing(): yield C
        with editing() as c: c["n"] = 2
        def train(): return C
    """,
    "a static method": """
        C = {"n": abs(1)}
        class Tools:
            @staticmethod
            def tune(c): c["n"] += 1
        Tools.tune(C); Tools().tune(C); tools = Tools(); tools.tune(C)
        def train(): return C
    """,
    "a class that is passed": "class C: n = 1\ndef tune(k): k.n = 2\ntune(C)\ndef train(): return C.n",
    "a class decorator": """
        class Base: kinds = {}
        def kind(k): Base.kinds[k.__name__] = 1; return k
        @kind
        class A(Base): pass
        def train(): return Base.kinds
    """,
    "a method that is added": "class C: pass\ndef f(self): return 2\nk = C; k.f = f\ndef train(): return C().f()",
    "a nested class": "class A:\n    class B: n = 1\nb = A.B; b.n = 2\ndef train(): return A.B.n",
    "a nested object": """
        from types import SimpleNamespace as Space
        C = Space(optimizer=Space(rate=1))
        def tune(part, **new):
            for key, value in new.items(): setattr(part, key, value)
        tune(getattr(C, "optimizer"), rate=2)
        def train(): return C.optimizer.rate
    """,
    "a fluent method": """
        class B:
            def __init__(self): self.n = 0
            def more(self): self.n += 1; return self
        b = B(); c = b.more().more(); c.more()
        def train(): return b.n
    """,
    "an operator of a class": """
        class Steps:
            def __init__(self): self.all = []
            def __rshift__(self, step): self.all.append(step); return self
        steps = Steps(); steps >> 1 >> 2
        def train(): return steps.all
    """,
    "a dict of one's own": """
        class D(dict):
            def double(self): self["n"] *= 2
        d = D(n=1); d.double(); d.update(m=1)
        def train(): return dict(d)
    """,
    "a tuple with a list": "T = (1, [])\n_, inner = T; inner.append(2)\ndef train(): return T",
    "a set": "S = {1, 2}\nalias = S; alias -= {1}; alias.difference_update({3})\ndef train(): return S",
    "two names at once": "A = B = []\nB.append(1)\ndef train(): return A",
    "a coroutine": """
        import asyncio
        C = {"n": abs(1)}
        async def tune(c): c["n"] = 2
        asyncio.run(tune(C))
        def train(): return C
    """,
    "an object that lists itself": """
        ALL = []
        class Item:
            def __init__(self, n): self.n = n; ALL.append(self)
        first = Item(1); Item(2); first.n = 3
        def train(): return [each.n for each in ALL]
    """,
    "a member of an enum": "import enum\nclass E(enum.Enum): A = 1\ne = E.A; e.n = 2\ndef train(): return E.A.n",
    "a global that is counted up": """
        N = 0
        def bump():
            global N
            N += 1
        for do in (bump, bump): do()
        def train(): return N
    """,
    "a name that is deleted": "len = 5\ndel len\ndef train(): return len('ab')",
    "a walrus in a comprehension": "[last := n for n in (1, 2)]\ndef train(): return last",
    "the namespace": "RATE = abs(1)\nglobals()['RATE'] = 2\ndef train(): return RATE",
    "exec": "RATE = 1\nexec('RATE = 2')\ndef train(): return RATE",
    "a helper that is called twice": """
        def scaled(): return SCALE
        SCALE = 1
        A = scaled()
        SCALE = 2
        B = scaled()
        SCALE = 3
        def train(): return [A, B, scaled()]
    """,
}

# Each leaves CONFIG alone.
HARMLESS = {
    "printed": "print(CONFIG, len(CONFIG), f'{CONFIG}')",
    "logged": "import json, logging\nlog = logging.getLogger('x'); log.info('%s', CONFIG); json.dumps(CONFIG)",
    "copied": "other = {**CONFIG}; other['rate'] = 2; third = CONFIG.copy(); third.update(rate=3)",
    "copied deeply": "import copy\nother = copy.deepcopy(CONFIG); other['sizes'].append(2)",
    "held": "job = {'env': CONFIG}; job['nodes'] = 2",
    "read in a loop": "for key, value in sorted(CONFIG.items()): print(key.upper(), value)",
    "read by a helper": "def show(c): return [str(c[key]) for key in c]\nshow(CONFIG)",
    "a helper for another": "def tune(c): c['rate'] = 2\ntune({})",
    "a helper that is not called": "def tune(): CONFIG['rate'] = 2\nTOOLS = [tune]",
    "a method that reads": "class A:\n    def show(self, c): return len(c)\na = A(); a.show(CONFIG)",
    "given to the engine": "import trainstep\ntrainstep.TrainingJob(kind='tf', image='i', env={'A': str(CONFIG)})",
    "given to the engine by a helper": """
        def make(settings):
            from trainstep import TrainingJob
            return TrainingJob(kind='tf', image='i', function=lambda: 0, function_kwargs=settings)
        try: make(CONFIG)
        except ValueError: pass
    """,
}


def assert_same_meaning(module):
    shipped = function_of(module.train)
    assert value_of_shipped(shipped) == module.train(), texts_of(shipped)


@pytest.mark.parametrize("start", [LITERAL, COMPUTED], ids=["literal", "computed"])
@pytest.mark.parametrize("name", CHANGES)
def test_a_change_goes_along(written_module, name, start):
    assert_same_meaning(written_module(start, CHANGES[name], TRAIN))


@pytest.mark.parametrize("name", MODULES)
def test_other_values_mean_the_same(written_module, name):
    assert_same_meaning(written_module(MODULES[name]))


@pytest.mark.parametrize("seed", range(60))
def test_any_mix_of_changes_means_the_same(written_module, seed):
    chance = random.Random(seed)
    texts = chance.sample([*CHANGES.values(), *HARMLESS.values()], 5)
    texts.insert(chance.randrange(6), "SO_FAR = repr(CONFIG)")
    start = chance.choice([LITERAL, COMPUTED])
    assert_same_meaning(written_module(start, *texts, "def train(): return CONFIG, SO_FAR"))


@pytest.mark.parametrize("start", [LITERAL, COMPUTED], ids=["literal", "computed"])
@pytest.mark.parametrize("name", HARMLESS)
def test_what_only_reads_stays_behind(written_module, name, start):
    assert texts_of(function_of(written_module(start, HARMLESS[name], TRAIN).train)) == [start, TRAIN]


def test_a_call_that_cannot_be_read_stays_behind_only_if_the_value_shows_that_it_did_nothing(written_module):
    call = "import operator\noperator.length_hint(CONFIG)"
    assert texts_of(function_of(written_module(LITERAL, call, TRAIN).train)) == [LITERAL, TRAIN]
    assert "operator.length_hint(CONFIG)" in texts_of(function_of(written_module(COMPUTED, call, TRAIN).train))


def test_what_one_helper_or_class_makes_is_told_apart(written_module):
    module = written_module("""
        class C:
            def __init__(self): self.sizes = []
        def make():
            made = C(); made.sizes.append(1)
            return made
        mine, other = make(), None
        theirs = make(); theirs.sizes.append(2)
        def train(): return mine.sizes
    """)
    assert [text for text in texts_of(function_of(module.train)) if "theirs" in text] == []


def test_a_change_to_data_from_another_module_goes_along(written_module):
    written_module(LITERAL, name="user_settings")
    module = written_module("from user_settings import CONFIG\nCONFIG['rate'] = 2", TRAIN)
    assert "CONFIG['rate'] = 2" in texts_of(function_of(module.train))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            f"import trainstep\n{LITERAL}\ndef tune(c): c['v'] = trainstep.__name__\ntune(CONFIG)\n{TRAIN}",
            r"`CONFIG` \(.*py, line 5\): it may be changed by line 4, which needs `tune`.*belongs to trainstep",
        ),
        ("def a(): return 1\ndef train():\n    return globals()['a']()", r"`globals` \(.*py, line 3\)"),
        ("import functools\ndef train(): return 1\ntrain = functools.cache(train)", r"line 2\): it was wrapped after"),
    ],
    ids=["a change that needs the engine", "a name that is looked up", "a wrapper"],
)
def test_it_is_refused_with_its_line(written_module, text, words):
    with pytest.raises(InvalidJob, match=words):
        function_of(written_module(text).train)


def test_a_constant_that_was_changed_from_outside_is_refused(written_module):
    module = written_module(LITERAL, TRAIN)
    module.CONFIG["sizes"].append(2)
    with pytest.raises(InvalidJob, match=r"`CONFIG` \(.*py, line 2\): it is no longer what line 1 makes it"):
        function_of(module.train)


def run_script(folder, text):
    (folder / "script.py").write_text("from trainstep.spec.function import function_of\n" + textwrap.dedent(text))
    return runpy.run_path(str(folder / "script.py"), run_name="__main__")


def test_a_change_by_the_statement_that_starts_the_job_is_refused(tmp_path):
    text = f"{LITERAL}\n{TRAIN}\ndef main():\n    CONFIG['rate'] = 2\n    function_of(train)\nmain()"
    with pytest.raises(InvalidJob, match=r"`CONFIG` .*line 3\): it may be changed by line 7, which is still running"):
        run_script(tmp_path, text)


def test_a_function_that_changes_a_global_can_be_handed_to_a_launcher(tmp_path):
    text = """
        from concurrent.futures import ThreadPoolExecutor
        SEEN = [abs(1)]
        def main():
            def train(): SEEN.append(2); return SEEN
            with ThreadPoolExecutor() as pool:
                return pool.submit(function_of, train).result()
        shipped = main()
    """
    assert value_of_shipped(run_script(tmp_path, text)["shipped"]) == [1, 2]


EFFECTS = """import os, random, sys
def seed_all(): random.seed(0)
seed_all()
os.environ["USER_TOKEN"] = "hunter2"
sys.path.count("x"); print(os.getcwd())
state = random.seed(1)
"""


def test_effects_that_stay_behind_are_named_and_are_no_part_of_the_version(written_module, monkeypatch):
    monkeypatch.setenv("USER_TOKEN", "")
    monkeypatch.setattr(random, "seed", lambda number: None)
    module = written_module(EFFECTS, LITERAL, TRAIN)
    with pytest.warns(JobWarning, match="function: these stay behind") as caught:
        render({"kind": "tf", "image": "i", "function": module.train})
    assert str(caught[0].message).replace(module.__file__, "F").partition("relies on: ")[2] == (
        "`seed_all() -> random.seed(...)` (F, line 3), `os.environ[...] = ...` (F, line 4), "
        "`random.seed(...)` (F, line 6)"
    )
    assert function_of(module.train).version == function_of(written_module(LITERAL, TRAIN).train).version


def test_what_is_done_to_another_module_by_any_name_is_named(written_module):
    written_module("MODELS = {}\ndef model(f): MODELS[f.__name__] = f; return f", name="user_zoo")
    text = """import user_zoo
models = user_zoo.MODELS
models["a"] = 1
@user_zoo.model
def small(): pass
def train(): return len(user_zoo.MODELS)
"""
    module = written_module(text)
    assert [note.replace(module.__file__, "F") for note in function_of(module.train).left_behind] == [
        "`user_zoo.MODELS[...] = ...` (F, line 3)",
        "`user_zoo.model(...)` (F, line 4)",
    ]


def test_a_long_chain_of_helpers(written_module):
    helpers = (f"def h{n}(c): return h{n + 1}(c)" for n in range(2000))
    module = written_module(LITERAL, *helpers, "def h2000(c): return c", "def train(): return h0(CONFIG)")
    assert len(function_of(module.train).statements) == 2003


def test_a_refusal_at_the_end_of_a_long_chain_is_short(written_module):
    helpers = (f"def h{n}(): return h{n + 1}()" for n in range(600))
    module = written_module("import trainstep", *helpers, "def h600(): return trainstep", "def train(): return h0()")
    with pytest.raises(InvalidJob, match=r"`h0` .*by way of others .*`trainstep` \(line 602\)") as caught:
        function_of(module.train)
    assert len(str(caught.value)) < 600
