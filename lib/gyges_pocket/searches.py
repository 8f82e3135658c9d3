"""Every search, for `Screen.search`. A name here loads nothing; searches.pyi gives it its type."""

reply = "gyges_pocket.screens.play.reply.reply"

choose = "gyges_core.coach.choice.choose"
explain = "gyges_core.coach.reasons.explain"

next_stage = "gyges_core.coach.survey.next_stage"
better_move = "gyges_core.coach.survey.better_move"
remark = "gyges_core.coach.blame.remark"

forcing = "gyges_pocket.screens.judge.forcing"
refuting = "gyges_pocket.screens.judge.refuting"
second_try = "gyges_pocket.screens.judge.second_try"
winning_move = "gyges_pocket.screens.judge.winning_move"
solution = "gyges_pocket.screens.judge.solution"
