### German. Model-translated, and not reviewed by a native speaker.

lesson_other_size = falsche Bildgröße: { $now } Pixel, aber begonnen wurde mit { $was }. Fang neu an
lesson_wrong_ring = Der Würfel bewegt sich nicht im grünen Ring, deshalb wird jetzt das ganze Bild beobachtet. Zeig auf die Kuppel.
lesson_mislabelled = Wurf { $number } sieht aus wie eine { $face } und wird ausgelassen.
lesson_unclear = Wurf { $number } ist undeutlich und wird ausgelassen.
lesson_no_picture = die Kamera hat noch kein Bild gesendet
lesson_not_still = das Bild ist noch nicht ruhig. Halte die Hände von der Kuppel fern
lesson_not_moved = der Würfel hat sich nicht bewegt. Würfle noch einmal
lesson_too_dark = Das Bild ist zu dunkel. Stell eine Lampe seitlich dazu, damit sie sich nicht spiegelt.
lesson_too_bright = Das Bild ist zu hell oder voller Spiegelungen. Verschieb die Lampe oder schirm sie ab.
lesson_no_dome = Keine Kuppel gefunden. Bring sie mit dem ganzen Rand in die Bildmitte oder zeig darauf.
lesson_oblique = Der Blick ist zu schräg: etwa { $degrees } Grad. Bring die Kamera senkrecht darüber an.
lesson_few_pixels = Zu wenige Pixel: Der Würfel ist etwa { $pixels } breit und sollte { $advised } sein. Geh näher heran.
lesson_cannot_learn = aus diesen Bildern lässt sich kein Würfel lernen. Jedes muss einen scharfen Würfel senkrecht von oben zeigen, etwa 40 Pixel breit oder mehr, mit der richtigen Seite oben
lesson_busy = die Kamera ist noch beschäftigt
lesson_not_running = Das Lernen ist angehalten. Setz es erst fort.
lesson_no_camera = Kein Bild: { $why }. Prüf das Kabel der Kamera.

## Faces given by hand

pad_pop_first = Erst würfelt { $player }. Gib mir dann die Zahl.
pad_late = Das kam zu spät. Die nächste Zahl ist für { $player }.
pad_roll_stands = Dieser Wurf zählt nicht, also bleibt die { $die } von { $player }. Wenn sie falsch ist, berichtige den Wurf.
pad_no_roll = Es gibt keinen Wurf zu berichtigen.
pad_other_roll = Nichts geändert, denn es gibt einen neueren Wurf: { $player } hat eine { $die }.
die_is_electronic = Das Brett würfelt selbst. Drück einfach auf die Kuppel.
die_not_electronic = Von hier lässt sich nur der elektronische Würfel werfen.

## On the page

page_pad_ask = { $player }: Was zeigt der Würfel?
page_pad_pop = { $player }: erst auf die Kuppel drücken
page_pad_amend = { $player } hat eine { $face }. Falsch? Tippe die richtige
page_pad_missed = Wurf nicht gehört
page_pad_correct = Wurf berichtigen
page_pad_electronic = Drück auf die Kuppel, und das Brett würfelt
page_pad_throw = Von hier würfeln
page_correct_what = { $player } hat eine { $face }. Was war es wirklich?
page_correct_nothing = Es gibt keinen Wurf zu berichtigen.
page_source = Woher die Zahl kommt
page_source_manual = Auf dieser Seite getippt
page_source_electronic = Elektronischer Würfel
page_source_camera = Kamera
page_source_board = Tasten am Brett
page_about_source_manual = Nach jedem Wurf tippt jemand hier die Zahl.
page_about_source_electronic = Jeder Druck zieht eine faire Zahl, und die Lichter zählen sie vor. Nimm den echten Würfel aus der Kuppel oder deck ihn ab.
page_about_source_camera = Eine Kamera über dem Brett liest den echten Würfel, sobald du ihn ihr beigebracht hast.
page_about_source_board = Nach jedem Wurf drückt jemand eine der sechs Tasten am Brett.
page_notice_teaching = Die Kamera lernt den Würfel, deshalb zählen die Würfe nicht.
page_notice_show_lesson = Das Lernen zeigen
page_notice_play = Zurück zum Spiel
page_notice_untaught = Die Kamera kennt deinen Würfel noch nicht. Tippe bis dahin jede Zahl.
page_notice_lost = Die Kamera sieht den Würfel nicht. Prüf ihr Kabel und ihre Richtung. Tippe solange jede Zahl.
page_notice_retry = Erneut versuchen
page_notice_another = Ohne sie spielen
page_lesson = Der Kamera deinen Würfel beibringen
page_camera_view = Was die Kamera sieht
page_lesson_starting = Die Kamera startet…
page_lesson_aim = Der grüne Ring soll auf der Kuppel liegen. Wenn nicht, tippe im Bild auf die Kuppel.
page_lesson_point = Auf die Kuppel zeigen
page_lesson_begin = Das Bild ist gut
page_lesson_pop = Würfle, nimm die Hand weg und drück die Zahl, die der Würfel zeigt.
page_lesson_learn = Ich lerne den Würfel…
page_lesson_done = Die Kamera kennt deinen Würfel.
page_lesson_use = Mit der Kamera spielen
page_lesson_again = Neu anfangen
page_lesson_drop = Alle Bilder verwerfen
page_lesson_keep = Behalten
page_lesson_stopped = Das Lernen ist angehalten, und die Würfe zählen wieder. Die Bilder bleiben erhalten.
page_lesson_go_on = Weiterlernen
page_lesson_offline = Das Brett ist nicht erreichbar. Würfle erst, wenn es wieder da ist. Die Bilder bleiben erhalten.
page_pad_no_camera = Keine Kamera.
