"""The coach's facts in English, for whoever shows them. The coach itself never reads this."""

from .facts import Verdict

# Where there are several sentences, a verdict's `detail` chooses one. None is over 48 characters.
REASONS = {
    "can score": ("You can reach the goal now",),
    "threatened": ("They threaten to reach their goal",),
    "no goal": ("No goal is one move away",),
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
    "looks best": ("Looks best, and is safe for two moves",),
    "safe": ("Safe for two moves",),
    "threatens": ("Makes a threat, and is safe for two moves",),
    "lifts": ("Stops the threat: takes a piece off its route",),
    "drop blocks": ("Stops the threat: the drop is in its way",),
    "blocks": ("Stops the threat: stands in its way",),
    "replaces": ("Stops the threat: replaces a piece it needs",),
    "new shore": ("Stops the threat: changes the other shore",),
    "forestalls": ("Stops a goal in two", "Stops a win in two"),
    "hopeless": ("Every move allows a goal within two", "Every move loses within two"),
    "no defence": ("No move keeps them from their goal",),
    "turned": ("The game seems to have turned here",),
    "missed one": ("Missed a goal at once", "Missed a win at once"),
    "missed two": ("Missed a goal in two", "Missed a win in two"),
    "allowed one": ("Allowed a goal at once", "Allowed a win at once"),
    "allowed two": ("Allowed a goal in two", "Allowed a win in two"),
}

CAPTIONS = {
    "goal": "Goal",
    "threat": "This is the threat",
    "old threat": "This was the threat",
    "old danger": "This would have left no defence",
    "stops it": "This stops it",
    "safe": "This is safe for two moves",
    "threatens": "It threatens this goal",
    "and threatens": "And it threatens this goal",
    "forces": "This leaves no defence",
    "in three": "This wins in three",
    "if reply": "If this is the reply...",
    "if played": "If you play this...",
    "after played": "After the move played...",
    "then scores": "...then this scores",
    "then forces": "...then this leaves no defence",
    "played": "Played",
    "looks better": "This looks better",
    "better": "Better: safe for two moves",
}


def sentence(verdict: Verdict) -> str:
    sentences = REASONS[verdict.reason]
    return str(sentences[min(verdict.detail, len(sentences) - 1)].format(verdict.detail))
