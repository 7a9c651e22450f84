### French. Model-translated, and not reviewed by a native speaker.

## Offers

offer_stand = Ou on laisse comme ça ?
offer_join = { $player } veut jouer ?
offer_leave = On continue sans { FORM($player, "player") } ?
offer_fewer = La maison { FORM($colour, "feminine") } a trois pions. Elle joue avec trois ?
offer_sensor = On continue sans la case allumée ?
offer_unfelt = Prends ton temps. Mais ton pion est déjà sur la lumière ? Alors je ne sens pas cette case.
to_accept = Pour dire oui, appuie deux fois sur le bouton.
no_offer = Il n’y a rien à accepter.
cannot_stand = Je ne sais pas où ce pion doit rester. Pose-le d’abord sur une case, ou suis les lumières.
mend_or_play_on = Remets les pions en place et relance, ou joue ton coup pour les laisser ainsi.

## Rulings

ruled_stands = D’accord, les pions restent où ils sont.
ruled_left = On continue sans { FORM($player, "player") }.
ruled_joined = { $player } rejoint la partie !
ruled_set = La position est fixée.
ruled_skip = { $player } passe son tour.
ruled_mended = Bien, maintenant le pion est à la bonne place.
ruled_again = Votre décision s’applique de nouveau.
undo_ruling = Votre dernière décision est annulée.
playing_already = { $player } joue déjà.
not_playing = { $player } ne joue pas.
last_player = Il ne reste que { FORM($player, "player") }. Commence plutôt une nouvelle partie.
no_game_on = Aucune partie n’est en cours.

## Setting up

set_up_for = { FORM($players, "player") } vont jouer. Pour commencer, que quelqu’un appuie sur le dôme pour { FORM($player, "player") }.
left_out = La maison { FORM($colour, "feminine") } n’a que { $count } de ses 4 pions, donc elle ne joue pas.
plays_with_three = { $colour } joue avec trois pions.

## Counting along

count_aloud = { $n }
more_1 = Encore une.
more_2 = Encore deux.
more_3 = Encore trois.
more_4 = Encore quatre.
more_5 = Encore cinq.
keep_going = Continue.
try_another = Ce pion ne peut pas avancer de { $die }. Remets-le et essaies-en un autre.
put_back = Remets le pion sur la lumière. Alors ce lancer comptera.
unseen = Je ne sens pas cette case. Quand le pion y sera, le jeu reprendra au prochain lancer.
works_again = Je sens de nouveau cette case.

## Moves, as the players see them

told_moves = { $player } avance { $peg } { FORM($holes, "by") }.
told_finishes = { $player } amène { $peg } dans l’arrivée.
told_warps = { $player } avance { $peg } { FORM($holes, "by") }, et saute de l’autre côté.
told_enters = { $player } sort un pion.
the_peg = le pion
front_peg = le pion de tête
second_peg = le deuxième pion
third_peg = le troisième pion
back_peg = le dernier pion
needs_to_enter = Un { $needed } fait sortir un pion.
others_enter = Sur un { $die }, { FORM($player, "player") } ne bouge pas et tous les autres sortent un pion.

## Going back, and why a tap gives no hint

corrected_from = { $player } a fait { $die }, et non { $old }.
nothing_to_correct = Il n’y a aucun lancer à corriger.
too_late_to_correct = { $player } a lancé depuis. Annule d’abord ce lancer.
nothing_to_redo = Il n’y a rien à rétablir.
no_hint_yet = Lance d’abord. Ensuite je pourrai donner un conseil.
no_hint_mend = Remets d’abord les pions en place. Ensuite je pourrai donner un conseil.
no_hint_over = La partie est finie.
no_hint_away = C’est { FORM($player, "player") } qui choisit ce coup.
no_hint_alone = { $player } joue sans conseils.

## The page's names for the lights of these

page_light_count = en cours de comptage
page_light_offer = attend un oui
