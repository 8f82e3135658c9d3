"""The coach's facts in English, for UGI and the command line. The coach never reads this."""

from .facts import Verdict

# Where there are several sentences, a verdict's `detail` chooses one.
REASONS = {
    "can score": ("You can reach the goal now",),
    "threatened": ("They threaten to score, along the dotted line",),
    "no goal": ("They have no threat, and you have no goal yet",),
    "over": ("The game is over",),
    "must pass": ("No piece can move, so you pass",),
    "scores": (
        "It reaches the goal in one run",
        "It reaches the goal after 1 bounce",
        "It reaches the goal after {} bounces",
    ),
    "unstoppable": (
        "A goal in two: no reply stops its threat",
        "A win in two: no reply stops its threat",
    ),
    "must open": (
        "A goal in two: any reply opens the goal",
        "A win in two: any reply opens the goal",
    ),
    "two threats": ("A goal in two: it makes two threats", "A win in two: it makes two threats"),
    "in three": ("A win in three, whatever they reply",),
    "threatens": ("It threatens to score",),
    "prepares": ("It prepares a goal in two", "It prepares a win in two"),
    "opens": ("It lets you get further up the board", "It opens you a route to a {}"),
    "closes": ("It keeps them further from their goal", "It closes their route to a {}"),
    "removes": ("It takes a {} out of their reach",),
    "stepping stone": ("It leaves a {} where you can land, and they cannot",),
    "looks best": ("This looks best to the coach",),
    "lifts": ("It stops the threat: it takes a piece off its route",),
    "drop blocks": ("It stops the threat: the drop is in its way",),
    "blocks": ("It stops the threat: it stands in its way",),
    "replaces": ("It stops the threat: it replaces a piece on it",),
    "new shore": ("It stops the threat: they must move another piece",),
    "forestalls": ("It stops their goal in two", "It stops their win in two"),
    "hopeless": (
        "Every move lets them score within two, this too",
        "Every move loses within two, this one too",
    ),
    "no defence": ("No move keeps them from their goal, not even this",),
    "missed one": ("This missed a goal at once", "This missed a win at once"),
    "missed two": ("This missed a goal in two", "This missed a win in two"),
    "allowed one": ("This allowed a goal at once", "This allowed a win at once"),
    "allowed two": ("This allowed a goal in two", "This allowed a win in two"),
    "gives": (
        "This seems wrong: it let them get further",
        "This seems wrong: it opened them a route to a {}",
    ),
    "leaves": (
        "This seems wrong: it left them a long route",
        "This seems wrong: it left them a route to a {}",
    ),
    "gives up": (
        "This seems wrong: it shortened your reach",
        "This seems wrong: it lost you a route to a {}",
    ),
    "allows threat": ("This seems wrong: it let them make a threat",),
    "allows route": ("This seems wrong: it let them open a route",),
    "allows closing": ("This seems wrong: it let them close your route",),
    "turned": ("The game seems to have turned here",),
}


def sentence(verdict: Verdict) -> str:
    sentences = REASONS[verdict.reason]
    return str(sentences[min(verdict.detail, len(sentences) - 1)].format(verdict.detail))
