"""What a metric's name says of it: which is the training loss, and which are worth keeping."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache

MOST_METRICS = 8
_MOST_SCORES = 3  # before the learning rate and the parts of the loss get their turn
_WORD = re.compile(r"loss(?:es)?|[a-z]+?(?=loss|[^a-z]|$)")


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


TRAINING = vocabulary("train training trn tr")
EVALUATION = vocabulary(
    "val vali valid validation validate validating eval evaluate evaluation evaluating test testing dev cv"
)
LOG_LEVELS = vocabulary("info debug warning")
_HELD_OUT = EVALUATION | vocabulary("vl te tst oob holdout heldout held")
_LOSS = vocabulary("loss losses nll xent")
_COSTS = vocabulary("cost avg_cost average_cost train_cost training_cost")  # any other cost is a time
# These say how a loss was averaged, and not that it is a part.
NEUTRAL = TRAINING | vocabulary(
    "total tot overall all avg ave average averaged mean running run smooth smoothed moving ema reduced global "
    "current cur curr last final batch minibatch mini step iter epoch per metrics charts stats"
)
_ASSISTING = vocabulary("aux auxiliary z balance balancing router moe mtp")
_PARTS = _ASSISTING | vocabulary(
    "kl kld reg regularization value vf v policy pg entropy actor critic q box bbox cls obj dfl mask d g disc "
    "discriminator gen generator adv"
)
_OF_A_LANGUAGE_MODEL = (["lm", "loss"], ["crossentropy", "loss"], ["cross", "entropy", "loss"], ["ce", "loss"])
_RECORDS = vocabulary(
    "best min max minimum maximum lowest highest prev previous old initial baseline target std var delta diff change"
)
_SETTINGS = vocabulary(
    "scale scaler scaling weight weights coef coeff factor lambda threshold patience count decay momentum"
)
_SCORES = vocabulary(
    "acc accuracy accuracies top prec precision recall f auc auroc ap map iou miou dice bleu rouge wer cer ppl "
    "perplexity bpb bpc psnr ssim fid mae mse rmse error err merror ndcg mrr score reward rewards rew return returns "
    "elbo fitness"
)
_HEALTH = vocabulary("lr learning gnorm grad gradient")
_SPEED = vocabulary("tps wps ips fps mfu tflops throughput")
_BOOKKEEPING = vocabulary(
    "time timing timestamp elapsed eta remaining runtime wall duration ms sec second seconds mem memory rank pid port "
    "size num number line exitcode seed version flos consumed skipped step steps iter iters iteration iterations "
    "epoch epochs batch batches data gpu instances images fold worker"
)


class Sort(IntEnum):
    """From the most telling to the least."""

    LOSS = 0  # of training, and whole
    HELD_OUT_LOSS = 1
    SCORE = 2
    HEALTH = 3
    NAMED_LOSS = 4  # of training, and maybe only a part
    SPEED = 5
    OTHER = 6
    RECORD = 7  # such as the best so far
    BOOKKEEPING = 8


RESULTS = (Sort.LOSS, Sort.NAMED_LOSS, Sort.HELD_OUT_LOSS, Sort.SCORE)


def words_of(name: str) -> list[str]:
    return _WORD.findall(name.lower())


def is_held_out(name: str) -> bool:
    return name == "vloss" or name.endswith("_vloss") or not _HELD_OUT.isdisjoint(words_of(name))


@lru_cache(maxsize=1024)
def sort_of(name: str) -> Sort:
    words = set(words_of(name))
    if name == "learn":  # as CatBoost calls it
        return Sort.LOSS
    if name in _COSTS:
        return Sort.NAMED_LOSS
    if words & _SETTINGS or words <= LOG_LEVELS | _RECORDS:
        return Sort.BOOKKEEPING
    if words & _LOSS and not words & {"time", "ms", "grad"}:
        if words & _RECORDS:
            return Sort.RECORD
        if is_held_out(name):
            return Sort.HELD_OUT_LOSS
        is_whole = words - {"loss", "losses"} <= NEUTRAL and not re.search(r"\d", name)
        return Sort.LOSS if is_whole else Sort.NAMED_LOSS
    if words & (_BOOKKEEPING - NEUTRAL):
        return Sort.BOOKKEEPING
    for sort, known in ((Sort.SCORE, _SCORES), (Sort.HEALTH, _HEALTH), (Sort.SPEED, _SPEED)):
        if words & known:
            return Sort.RECORD if words & _RECORDS else sort
    return Sort.BOOKKEEPING if words & _BOOKKEEPING or words <= NEUTRAL else Sort.OTHER


def results_among(metrics: dict[str, float]) -> dict[str, float]:
    return {name: value for name, value in metrics.items() if sort_of(name) in RESULTS}


def loss_name(names: Iterable[str]) -> str | None:
    """The training loss, as this trainer calls it. None if there are only parts of it, or other losses."""
    return _loss_among(tuple(names))


@lru_cache(maxsize=1024)
def _loss_among(names: tuple[str, ...]) -> str | None:
    if whole := [name for name in names if sort_of(name) is Sort.LOSS]:
        return min(whole, key=lambda name: ("total" not in name.lower(), len(name), name))
    named = {
        name: [w for w in words_of(name) if w not in NEUTRAL] for name in names if sort_of(name) is Sort.NAMED_LOSS
    }
    # `actor/loss` is all of the actor's, and a language model's other losses only assist.
    main = [name for name, words in named.items() if name.endswith("/loss") or words == ["lm", "loss"]]
    if len(main) == 1:
        return main[0]
    leading = [name for name, words in named.items() if _ASSISTING.isdisjoint(words)]
    if len(leading) == 1 and named[leading[0]] in _OF_A_LANGUAGE_MODEL:
        return leading[0]
    if len(named) == 1:
        [(name, words)] = named.items()
        return name if (words[-1] in _LOSS or name in _COSTS) and _PARTS.isdisjoint(words) else None
    return None


@lru_cache(maxsize=256)
def most_telling(names: tuple[str, ...]) -> frozenset[str]:
    """Of equals, the earlier."""
    loss = loss_name(names)
    places: dict[str, float] = {name: sort_of(name) for name in names}
    scores = [name for name in names if sort_of(name) is Sort.SCORE]
    scores.sort(key=lambda name: not is_held_out(name))
    places.update(dict.fromkeys(scores[_MOST_SCORES:], Sort.NAMED_LOSS + 0.5))
    for sort in (Sort.LOSS, Sort.HELD_OUT_LOSS, Sort.HEALTH):
        places.update(dict.fromkeys([name for name in names if sort_of(name) is sort][2:], Sort.SPEED))
    # Without a whole loss its parts stand in, and a single one that was left would pass for the whole.
    parts = [name for name in names if sort_of(name) is Sort.NAMED_LOSS]
    places.update(dict.fromkeys([loss] if loss else parts[:3], -1))
    return frozenset(sorted(places, key=places.__getitem__)[:MOST_METRICS])
