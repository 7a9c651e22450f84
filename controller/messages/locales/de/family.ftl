### German. Model-translated, and not reviewed by a native speaker.

## Offers

offer_stand = Oder soll es so bleiben?
offer_join = Möchte { $player } mitspielen?
offer_leave = Sollen wir ohne { $player } weiterspielen?
offer_fewer = Im Haus von { $colour } stehen drei Figuren. Soll { $colour } mit drei spielen?
offer_sensor = Sollen wir ohne das leuchtende Feld weiterspielen?
offer_unfelt = Lass dir Zeit. Aber steht deine Figur schon auf dem Licht? Dann spüre ich das Feld nicht.
to_accept = Für Ja drück zweimal den Knopf.
no_offer = Es gibt nichts, wozu du Ja sagen kannst.
cannot_stand = Ich weiß nicht, wo diese Figur bleiben soll. Stell sie erst auf ein Feld oder folge den Lichtern.
mend_or_play_on = Stell die Figuren richtig und würfle noch einmal, oder zieh, dann bleiben sie so.

## Rulings

ruled_stands = Gut, die Figuren bleiben, wo sie sind.
ruled_left = Wir spielen ohne { $player } weiter.
ruled_joined = { $player } spielt jetzt mit!
ruled_set = Die Stellung ist festgelegt.
ruled_skip = { $player } setzt einmal aus.
ruled_mended = Gut, jetzt steht die Figur richtig.
ruled_again = Eure Entscheidung gilt wieder.
undo_ruling = Eure letzte Entscheidung ist zurückgenommen.
playing_already = { $player } spielt schon mit.
not_playing = { $player } spielt nicht mit.
last_player = Nur { $player } ist noch übrig. Fang lieber ein neues Spiel an.
no_game_on = Es läuft kein Spiel.

## Setting up

set_up_for = { $players } spielen mit. Zum Anfangen drückt jemand für { $player } auf die Kuppel.
left_out = Das Haus von { $colour } hat nur { $count } von 4 Figuren und spielt deshalb nicht mit.
plays_with_three = { $colour } spielt mit drei Figuren.

## Counting along

count_aloud = { $n }
more_1 = Noch eins.
more_2 = Noch zwei.
more_3 = Noch drei.
more_4 = Noch vier.
more_5 = Noch fünf.
keep_going = Zieh weiter.
try_another = Diese Figur kann keine { $die } ziehen. Stell sie zurück und versuch eine andere.
put_back = Stell die Figur zurück auf das Licht. Dann zählt der Wurf.
unseen = Ich spüre dieses Feld nicht. Sobald die Figur darauf steht, geht es mit dem nächsten Wurf weiter.
works_again = Ich spüre dieses Feld wieder.

## Moves, as the players see them

told_moves = { $player } zieht { $peg } { $holes } weiter.
told_finishes = { $player } zieht { $peg } ins Ziel.
told_warps = { $player } zieht { $peg } { $holes } weiter und springt hinüber.
told_enters = { $player } bringt eine Figur heraus.
the_peg = die Figur
front_peg = die vorderste Figur
second_peg = die zweite Figur
third_peg = die dritte Figur
back_peg = die hinterste Figur
needs_to_enter = Mit einer { $needed } kommt eine Figur heraus.
others_enter = Bei einer { $die } bleibt { $player } stehen, und alle anderen bringen eine Figur heraus.

## Going back, and why a tap gives no hint

corrected_from = { $player } hat eine { $die }, keine { $old }.
nothing_to_correct = Es gibt keinen Wurf zu berichtigen.
too_late_to_correct = { $player } hat inzwischen gewürfelt. Nimm erst diesen Wurf zurück.
nothing_to_redo = Es gibt nichts wiederherzustellen.
no_hint_yet = Würfle erst. Dann kann ich einen Tipp geben.
no_hint_mend = Stell erst die Figuren richtig. Dann kann ich einen Tipp geben.
no_hint_over = Das Spiel ist aus.
no_hint_away = Diesen Zug wählt { $player }.
no_hint_alone = { $player } spielt ohne Tipps.

## The page's names for the lights of these

page_light_count = wird gezählt
page_light_offer = wartet auf ein Ja
