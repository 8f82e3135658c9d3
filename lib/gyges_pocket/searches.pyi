# What mypy and editors see in place of searches.py. A test keeps the two alike.

from gyges_core.coach.blame import remark as remark
from gyges_core.coach.choice import choose as choose
from gyges_core.coach.reasons import explain as explain
from gyges_core.coach.survey import better_move as better_move
from gyges_core.coach.survey import next_stage as next_stage
from gyges_pocket.screens.judge import forcing as forcing
from gyges_pocket.screens.judge import refuting as refuting
from gyges_pocket.screens.judge import second_try as second_try
from gyges_pocket.screens.judge import solution as solution
from gyges_pocket.screens.judge import winning_move as winning_move
from gyges_pocket.screens.play.reply import reply as reply
