### What the board says when the family takes charge, and when it counts along.

## Offers. Each is followed by `to_accept`.

offer_stand = Or shall it stand?
offer_join = Does { $player } want to play?
offer_leave = Shall we play on without { $player }?
offer_fewer = The { $colour } home has three pegs. Shall it play with three?
offer_sensor = Shall we play on without the hole that is lit?
offer_unfelt = Take your time. But is your peg on the light already? Then I cannot feel that hole.
to_accept = For yes, tap the button twice.
no_offer = There is nothing to say yes to.
cannot_stand = I cannot tell where that peg is to stay. Put it in a hole first, or follow the lights.
mend_or_play_on = Put the pegs right and pop again, or make your move to let them stand.

## Rulings

ruled_stands = All right, the pegs stay as they are.
ruled_left = We play on without { $player }.
ruled_joined = { $player } joins the game!
ruled_set = The position is set.
ruled_skip = { $player } misses a turn.
ruled_mended = Good, now the peg is in the right hole.
ruled_again = Your decision stands again.
undo_ruling = Your last decision is undone.
playing_already = { $player } is playing already.
not_playing = { $player } is not playing.
last_player = Only { $player } is left. Start a new game instead.
no_game_on = No game is under way.

## Setting up

set_up_for = { $players } will play. To begin, someone pop the dome for { $player }.
left_out = The { $colour } home has only { $count } of its 4 pegs, so it is left out.
plays_with_three = { $colour } plays with three pegs.

## Counting along

count_aloud = { $n }
more_1 = One more.
more_2 = Two more.
more_3 = Three more.
more_4 = Four more.
more_5 = Five more.
keep_going = Keep going.
try_another = That peg cannot go { $die }. Put it back and try another.
put_back = Put the peg back on the light. Then that pop counts.
unseen = I cannot feel that hole. Once the peg is in it, go on to the next pop.
works_again = I can feel that hole again.

## Moves, as the players see them

told_moves = { $player } moves { $peg } { $holes }.
told_finishes = { $player } moves { $peg } into the finish.
told_warps = { $player } moves { $peg } { $holes }, and warps across.
told_enters = { $player } brings a peg out.
the_peg = the peg
front_peg = the front peg
second_peg = the second peg
third_peg = the third peg
back_peg = the back peg
needs_to_enter = A { $needed } brings a peg out.
others_enter = On a { $die }, { $player } stays put and everyone else brings a peg out.

## Going back, and why a tap gives no hint

corrected_from = { $player } popped { $die }, not { $old }.
nothing_to_correct = There is no pop to correct.
too_late_to_correct = { $player } has popped since. Undo that pop first.
nothing_to_redo = There is nothing to redo.
no_hint_yet = Pop first. Then I can give a hint.
no_hint_mend = Put the pegs right first. Then I can give a hint.
no_hint_over = The game is over.
no_hint_away = { $player } picks this move.
no_hint_alone = { $player } is playing without hints.

## The page's names for the lights of these

page_light_count = being counted
page_light_offer = waits for a yes
