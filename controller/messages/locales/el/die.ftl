### Greek. Model-translated, and not reviewed by a native speaker.

lesson_other_size = Η εικόνα έχει τώρα { $now } εικονοστοιχεία, ενώ το μάθημα άρχισε με { $was }. Ξεκίνα από την αρχή
lesson_wrong_ring = Το ζάρι δεν κινείται μέσα στον πράσινο κύκλο, γι’ αυτό τώρα μετρά όλη η εικόνα. Δείξε τον θόλο.
lesson_mislabelled = Η ζαριά { $number } μοιάζει με { $face } και δεν μετρά.
lesson_unclear = Η ζαριά { $number } δεν φαίνεται καθαρά και δεν μετρά.
lesson_no_picture = Η κάμερα δεν έχει στείλει ακόμη εικόνα
lesson_not_still = Η εικόνα δεν έχει ηρεμήσει ακόμη. Πάρε τα χέρια σου από τον θόλο
lesson_not_moved = Το ζάρι δεν κουνήθηκε. Πάτα ξανά τον θόλο
lesson_too_dark = Η εικόνα είναι πολύ σκοτεινή. Βάλε μια λάμπα στο πλάι, για να μην καθρεφτίζεται.
lesson_too_bright = Η εικόνα είναι πολύ φωτεινή ή γεμάτη αντανακλάσεις. Μετακίνησε ή σκίασε τη λάμπα.
lesson_no_dome = Δεν βρέθηκε θόλος. Φέρ’ τον ολόκληρο στη μέση της εικόνας ή δείξε πού είναι.
lesson_oblique = Η κάμερα κοιτάζει πολύ λοξά: περίπου { $degrees } μοίρες. Στερέωσέ την ακριβώς από πάνω.
lesson_few_pixels = Το ζάρι φαίνεται μικρό: περίπου { $pixels } εικονοστοιχεία αντί για { $advised }. Φέρε την κάμερα πιο κοντά.
lesson_cannot_learn = Το ζάρι δεν μαθαίνεται από αυτές τις εικόνες. Πρέπει να φαίνεται καθαρά, από πάνω, 40 εικονοστοιχεία ή μεγαλύτερο, με τη σωστή πλευρά επάνω
lesson_busy = Η κάμερα είναι ακόμη απασχολημένη
lesson_not_running = Το μάθημα είναι σε παύση. Συνέχισέ το πρώτα.
lesson_no_camera = Δεν υπάρχει εικόνα ({ $why }). Έλεγξε το καλώδιο της κάμερας.

## Faces given by hand

pad_pop_first = { $player }: πάτα πρώτα τον θόλο και μετά δώσε μου τον αριθμό.
pad_late = Αυτό ήρθε αργά. Τώρα έχει σειρά: { $player }.
pad_roll_stands = Αυτό το πάτημα δεν μέτρησε. Ισχύει η ζαριά: { $player }, { $die }. Αν είναι λάθος, διόρθωσέ την.
pad_no_roll = Δεν υπάρχει ζαριά για διόρθωση.
pad_other_roll = Δεν άλλαξε τίποτα, γιατί υπάρχει νεότερη ζαριά: { $player }, { $die }.
die_is_electronic = Το ταμπλό ρίχνει μόνο του το ζάρι. Απλώς πάτα τον θόλο.
die_not_electronic = Μόνο το ηλεκτρονικό ζάρι ρίχνεται από εδώ.

## On the page

page_pad_ask = { $player }: τι δείχνει το ζάρι;
page_pad_pop = { $player }: πάτα πρώτα τον θόλο
page_pad_amend = { $player }: { $face }. Λάθος; Διάλεξε το σωστό
page_pad_missed = Δεν ακούστηκε
page_pad_correct = Διόρθωση
page_pad_electronic = Πάτα τον θόλο και το ταμπλό ρίχνει
page_pad_throw = Ρίξε από εδώ
page_correct_what = { $player }: η ζαριά μέτρησε { $face }. Τι ήταν στ’ αλήθεια;
page_correct_nothing = Δεν υπάρχει ζαριά για διόρθωση.
page_source = Από πού έρχεται ο αριθμός
page_source_manual = Από αυτή τη σελίδα
page_source_electronic = Ηλεκτρονικό ζάρι
page_source_camera = Κάμερα
page_source_board = Πλήκτρα στο ταμπλό
page_about_source_manual = Μετά από κάθε ζαριά, κάποιος διαλέγει εδώ τον αριθμό.
page_about_source_electronic = Κάθε πάτημα φέρνει έναν τυχαίο αριθμό και τα φώτα τον μετρούν. Βγάλε το αληθινό ζάρι από τον θόλο ή σκέπασέ το.
page_about_source_camera = Μια κάμερα πάνω από το ταμπλό διαβάζει το αληθινό ζάρι, αφού της το μάθεις.
page_about_source_board = Μετά από κάθε ζαριά, κάποιος πατά ένα από τα έξι πλήκτρα του ταμπλό.
page_notice_teaching = Η κάμερα μαθαίνει το ζάρι, γι’ αυτό οι ζαριές δεν μετρούν.
page_notice_show_lesson = Δες το μάθημα
page_notice_play = Πίσω στο παιχνίδι
page_notice_untaught = Η κάμερα δεν ξέρει ακόμη το ζάρι σου. Ώσπου να το μάθει, διάλεγε εσύ κάθε αριθμό.
page_notice_lost = Η κάμερα δεν βλέπει το ζάρι. Έλεγξε το καλώδιό της και πού κοιτάζει. Στο μεταξύ διάλεγε εσύ κάθε αριθμό.
page_notice_retry = Δοκίμασε ξανά
page_notice_another = Παίξε χωρίς αυτήν
page_lesson = Μάθε στην κάμερα το ζάρι σου
page_camera_view = Τι βλέπει η κάμερα
page_lesson_starting = Ανοίγω την κάμερα…
page_lesson_aim = Ο πράσινος κύκλος πρέπει να πέφτει πάνω στον θόλο. Αν όχι, άγγιξε τον θόλο στην εικόνα.
page_lesson_point = Δείξε τον θόλο
page_lesson_begin = Η εικόνα είναι καλή
page_lesson_pop = Πάτα τον θόλο, πάρε το χέρι σου και διάλεξε τον αριθμό που δείχνει το ζάρι.
page_lesson_learn = Μαθαίνω το ζάρι…
page_lesson_done = Η κάμερα έμαθε το ζάρι σου.
page_lesson_use = Παίξε με την κάμερα
page_lesson_again = Από την αρχή
page_lesson_drop = Σβήσε τις εικόνες
page_lesson_keep = Κράτα τες
page_lesson_stopped = Το μάθημα είναι σε παύση και οι ζαριές μετρούν ξανά. Οι εικόνες του φυλάχτηκαν.
page_lesson_go_on = Συνέχισε το μάθημα
page_lesson_offline = Το ταμπλό δεν απαντά. Μην πατάς τον θόλο ώσπου να επιστρέψει. Οι εικόνες φυλάχτηκαν.
page_pad_no_camera = Χωρίς κάμερα.
