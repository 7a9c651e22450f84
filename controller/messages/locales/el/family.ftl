### Greek. Model-translated, and not reviewed by a native speaker.

## Offers

offer_stand = Ή να μείνει έτσι;
offer_join = { $player }, θέλεις να παίξεις;
offer_leave = Λείπει: { $player }. Να συνεχίσουμε;
offer_fewer = Το { $colour } σπίτι έχει τρία πιόνια. Να παίξει με τρία;
offer_sensor = Να συνεχίσουμε χωρίς τη φωτισμένη τρύπα;
offer_unfelt = Με την ησυχία σου. Μήπως όμως το πιόνι σου είναι ήδη στο φως; Τότε δεν νιώθω αυτή την τρύπα.
to_accept = Για ναι, πάτα το κουμπί δύο φορές.
no_offer = Δεν υπάρχει κάτι για να πεις ναι.
cannot_stand = Δεν καταλαβαίνω πού θα μείνει το πιόνι. Βάλ' το πρώτα σε μια τρύπα ή ακολούθησε τα φώτα.
mend_or_play_on = Βάλε τα πιόνια σωστά και πάτα ξανά, ή παίξε την κίνησή σου για να μείνουν έτσι.

## Rulings

ruled_stands = Εντάξει, τα πιόνια μένουν όπως είναι.
ruled_left = Συνεχίζουμε. Δεν παίζει πια: { $player }.
ruled_joined = { $player }, μπαίνεις στο παιχνίδι!
ruled_set = Η θέση ορίστηκε.
ruled_skip = { $player }, χάνεις τη σειρά σου.
ruled_mended = Ωραία, τώρα το πιόνι είναι στη σωστή θέση.
ruled_again = Η απόφασή σου ισχύει ξανά.
undo_ruling = Η τελευταία σου απόφαση ακυρώθηκε.
playing_already = { $player }, παίζεις ήδη.
not_playing = Δεν παίζει: { $player }.
last_player = Έμεινε μόνο: { $player }. Ξεκίνα καλύτερα νέο παιχνίδι.
no_game_on = Δεν παίζεται κάποιο παιχνίδι τώρα.

## Setting up

set_up_for = Θα παίξουν: { $players }. Για να αρχίσουμε, ας πατήσει κάποιος τον θόλο. Παίζει ο υπολογιστής: { $player }.
left_out = Το { $colour } σπίτι έχει μόνο { $count } από τα 4 πιόνια του, γι' αυτό δεν παίζει.
plays_with_three = Το { $colour } παίζει με τρία πιόνια.

## Counting along

count_aloud = { $n }
more_1 = Άλλη μία.
more_2 = Άλλες δύο.
more_3 = Άλλες τρεις.
more_4 = Άλλες τέσσερις.
more_5 = Άλλες πέντε.
keep_going = Συνέχισε.
try_another = Αυτό το πιόνι δεν μπορεί να πάει { $die }. Βάλ' το πίσω και δοκίμασε άλλο.
put_back = Βάλε το πιόνι πίσω στο φως. Τότε θα μετρήσει η ζαριά.
unseen = Δεν νιώθω αυτή την τρύπα. Μόλις μπει το πιόνι, το παιχνίδι συνεχίζεται με το επόμενο πάτημα.
works_again = Νιώθω ξανά αυτή την τρύπα.

## Moves, as the players see them

told_moves = { $player }: { $peg } προχωρά { $holes }.
told_finishes = { $player }: { $peg } μπαίνει στο τέρμα.
told_warps = { $player }: { $peg } προχωρά { $holes } και περνά απέναντι από το τούνελ.
told_enters = { $player }: βγαίνει ένα πιόνι.
the_peg = το πιόνι
front_peg = το πρώτο πιόνι
second_peg = το δεύτερο πιόνι
third_peg = το τρίτο πιόνι
back_peg = το τελευταίο πιόνι
needs_to_enter = Με { $needed } βγάζεις πιόνι.
others_enter = { $player }, με { $die } δεν παίζεις, και όλοι οι άλλοι βγάζουν ένα πιόνι.

## Going back, and why a tap gives no hint

corrected_from = { $player }, έφερες { $die }, όχι { $old }.
nothing_to_correct = Δεν υπάρχει ζαριά για διόρθωση.
too_late_to_correct = Στο μεταξύ πάτησε: { $player }. Ακύρωσε πρώτα αυτή τη ζαριά.
nothing_to_redo = Δεν υπάρχει κάτι για επανάληψη.
no_hint_yet = Πάτα πρώτα τον θόλο. Μετά μπορώ να σε βοηθήσω.
no_hint_mend = Βάλε πρώτα τα πιόνια σωστά. Μετά μπορώ να σε βοηθήσω.
no_hint_over = Το παιχνίδι τελείωσε.
no_hint_away = Αυτή την κίνηση τη διαλέγει: { $player }.
no_hint_alone = { $player }, παίζεις χωρίς βοήθεια.

## The page's names for the lights of these

page_light_count = μετριέται
page_light_offer = περιμένει ένα ναι
