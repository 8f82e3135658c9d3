# Every search, a line each. The board reads this too: see screens/__init__.py.

from gyges_core.coach.blame import remark as remark
from gyges_core.coach.choice import choose as choose
from gyges_core.coach.reasons import explain as explain
from gyges_core.coach.review import best_moves as best_moves
from gyges_core.coach.review import next_stage as next_stage

from .screens.judge import forcing as forcing
from .screens.judge import refuting as refuting
from .screens.judge import second_try as second_try
from .screens.judge import solution as solution
from .screens.judge import winning_move as winning_move
from .screens.play.reply import reply as reply
from .screens.play.reply import timed as timed
from .screens.play.tutor import point_out as point_out
