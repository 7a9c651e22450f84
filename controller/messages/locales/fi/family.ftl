### Finnish. Model-translated, and not reviewed by a native speaker.

## Offers

offer_stand = Vai jätetäänkö se näin?
offer_join = Haluaako { $player } mukaan?
offer_leave = Jääkö { $player } pois pelistä?
offer_fewer = { FORM($colour, "genitive") } kotipesässä on kolme nappulaa. Pelaako se kolmella?
offer_sensor = Jatketaanko ilman koloa, jonka valo palaa?
offer_unfelt = Ei kiirettä. Mutta onko nappulasi jo valon kohdalla? Silloin en tunne sitä koloa.
to_accept = Jos kyllä, paina nappia kahdesti.
no_offer = Nyt ei ole mitään hyväksyttävää.
cannot_stand = En tiedä, mihin tuo nappula jää. Laita se ensin koloon tai seuraa valoja.
mend_or_play_on = Korjaa nappulat ja naksauta uudelleen, tai tee siirtosi, niin ne jäävät näin.

## Rulings

ruled_stands = Selvä, nappulat jäävät paikoilleen.
ruled_left = { $player } jää pois, ja peli jatkuu.
ruled_joined = { $player } tulee mukaan peliin!
ruled_set = Tilanne on asetettu.
ruled_skip = { $player } jättää vuoron väliin.
ruled_mended = Hyvä, nyt nappula on oikeassa paikassa.
ruled_again = Päätöksenne on taas voimassa.
undo_ruling = Viimeisin päätöksenne on peruttu.
playing_already = { $player } on jo mukana.
not_playing = { $player } ei ole mukana.
last_player = Jäljellä on vain { $player }. Aloita mieluummin uusi peli.
no_game_on = Peli ei ole käynnissä.

## Setting up

set_up_for = { $players } pelaavat. Ensin on vuorossa { $player }. Naksauttakaa sen puolesta.
left_out = { FORM($colour, "genitive") } kotipesässä on vain { $count } neljästä nappulasta, joten se jää pois.
plays_with_three = { $colour } pelaa kolmella nappulalla.

## Counting along

count_aloud = { $n }
more_1 = Vielä yksi.
more_2 = Vielä kaksi.
more_3 = Vielä kolme.
more_4 = Vielä neljä.
more_5 = Vielä viisi.
keep_going = Jatka vain.
try_another = Tuo nappula ei liiku luvulla { $die }. Laita se takaisin ja kokeile toista.
put_back = Laita nappula takaisin valon kohdalle. Sitten naksautus kelpaa.
unseen = En tunne tuota koloa. Kun nappula on siinä, peli jatkuu seuraavalla naksautuksella.
works_again = Tunnen taas tuon kolon.

## Moves, as the players see them

told_moves = { $player } siirtää { $peg } { $holes }.
told_finishes = { $player } siirtää { FORM($peg, "whole") } maaliin.
told_warps = { $player } siirtää { $peg } { $holes } ja hyppää laudan yli.
told_enters = { $player } tuo nappulan pesästä.
the_peg = nappulaa
    .whole = nappulan
front_peg = etummaista nappulaa
    .whole = etummaisen nappulan
second_peg = toista nappulaa
    .whole = toisen nappulan
third_peg = kolmatta nappulaa
    .whole = kolmannen nappulan
back_peg = takimmaista nappulaa
    .whole = takimmaisen nappulan
needs_to_enter = Pesästä pääsee luvulla { $needed }.
others_enter = Luvulla { $die } { $player } ei siirrä, ja kaikki muut tuovat nappulan pesästä.

## Going back, and why a tap gives no hint

corrected_from = { $player } sai luvun { $die } eikä lukua { $old }.
nothing_to_correct = Ei ole korjattavaa naksautusta.
too_late_to_correct = { $player } on jo naksauttanut sen jälkeen. Peru se ensin.
nothing_to_redo = Ei ole mitään palautettavaa.
no_hint_yet = Naksauta ensin. Sitten voin antaa vihjeen.
no_hint_mend = Korjaa ensin nappulat. Sitten voin antaa vihjeen.
no_hint_over = Peli on päättynyt.
no_hint_away = { $player } valitsee tämän siirron.
no_hint_alone = { $player } pelaa ilman vihjeitä.

## The page's names for the lights of these

page_light_count = lasketaan
page_light_offer = odottaa vastausta
