### Spanish. Model-translated, and not reviewed by a native speaker.

## Offers

offer_stand = ¿O lo dejamos así?
offer_join = ¿Quiere jugar { FORM($player, "player") }?
offer_leave = ¿Seguimos sin { FORM($player, "player") }?
offer_fewer = La casa { FORM($colour, "feminine") } tiene tres fichas. ¿Juega con tres?
offer_sensor = ¿Seguimos sin la casilla iluminada?
offer_unfelt = Sin prisa. ¿Pero ya está tu ficha en la luz? Entonces no noto esa casilla.
to_accept = Para decir que sí, pulsa el botón dos veces.
no_offer = No hay nada que aceptar.
cannot_stand = No sé dónde debe quedarse esa ficha. Ponla antes en una casilla o sigue las luces.
mend_or_play_on = Coloca bien las fichas y vuelve a tirar, o haz tu jugada para dejarlas así.

## Rulings

ruled_stands = De acuerdo, las fichas se quedan como están.
ruled_left = Seguimos sin { FORM($player, "player") }.
ruled_joined = ¡{ FORM($player, "player") } entra en la partida!
ruled_set = La posición está fijada.
ruled_skip = { FORM($player, "player") } pierde un turno.
ruled_mended = Bien, ahora la ficha está en su sitio.
ruled_again = Tu decisión vuelve a valer.
undo_ruling = Se ha deshecho tu última decisión.
playing_already = { FORM($player, "player") } ya está jugando.
not_playing = { FORM($player, "player") } no está jugando.
last_player = Solo queda { FORM($player, "player") }. Mejor empieza otra partida.
no_game_on = No hay ninguna partida en marcha.

## Setting up

set_up_for = Juegan { FORM($players, "player") }. Para empezar, que alguien pulse la cúpula por { FORM($player, "player") }.
left_out = La casa { FORM($colour, "feminine") } solo tiene { $count } de sus 4 fichas, así que no juega.
plays_with_three = { FORM($colour, "player") } juega con tres fichas.

## Counting along

count_aloud = { $n }
more_1 = Una más.
more_2 = Dos más.
more_3 = Tres más.
more_4 = Cuatro más.
more_5 = Cinco más.
keep_going = Sigue.
try_another = Esa ficha no puede avanzar { $die }. Devuélvela y prueba otra.
put_back = Devuelve la ficha a la luz. Entonces valdrá esa tirada.
unseen = No noto esa casilla. Cuando la ficha esté en ella, se sigue con la próxima tirada.
works_again = Vuelvo a notar esa casilla.

## Moves, as the players see them

told_moves = { FORM($player, "player") } avanza { $holes } con { $peg }.
told_finishes = { FORM($player, "player") } mete { $peg } en la meta.
told_warps = { FORM($player, "player") } avanza { $holes } con { $peg } y salta al otro lado.
told_enters = { FORM($player, "player") } saca una ficha.
the_peg = la ficha
front_peg = la primera ficha
second_peg = la segunda ficha
third_peg = la tercera ficha
back_peg = la última ficha
needs_to_enter = Con un { $needed } sale una ficha.
others_enter = Con un { $die }, { FORM($player, "player") } no mueve y todos los demás sacan una ficha.

## Going back, and why a tap gives no hint

corrected_from = { FORM($player, "player") } sacó un { $die }, no un { $old }.
nothing_to_correct = No hay ninguna tirada que corregir.
too_late_to_correct = { FORM($player, "player") } ya ha tirado después. Deshaz antes esa tirada.
nothing_to_redo = No hay nada que rehacer.
no_hint_yet = Tira primero. Luego podré darte una pista.
no_hint_mend = Primero coloca bien las fichas. Luego podré darte una pista.
no_hint_over = La partida ha terminado.
no_hint_away = Esta jugada la elige { FORM($player, "player") }.
no_hint_alone = { FORM($player, "player") } juega sin pistas.

## The page's names for the lights of these

page_light_count = contando
page_light_offer = espera un sí
