### Spanish. Model-translated, and not reviewed by a native speaker.

lesson_other_size = tamaño de imagen incorrecto: { $now } píxeles, pero se empezó con { $was }. Empieza de nuevo
lesson_wrong_ring = El dado no se mueve dentro del aro verde, así que ahora se mira toda la imagen. Señala la cúpula.
lesson_mislabelled = La tirada { $number } parece un { $face } y se descarta.
lesson_unclear = La tirada { $number } no está clara y se descarta.
lesson_no_picture = la cámara aún no ha enviado imagen
lesson_not_still = la imagen aún no está quieta. Aparta las manos de la cúpula
lesson_not_moved = el dado no se ha movido. Tira otra vez
lesson_too_dark = La imagen está muy oscura. Pon una lámpara a un lado, para que no se refleje.
lesson_too_bright = La imagen tiene demasiada luz o reflejos. Mueve o tapa la lámpara.
lesson_no_dome = No se ve la cúpula. Ponla en el centro de la imagen con todo su borde a la vista, o señálala.
lesson_oblique = La vista está muy inclinada: unos { $degrees } grados. Monta la cámara justo encima.
lesson_few_pixels = Pocos píxeles: el dado mide unos { $pixels } y debería medir { $advised }. Acércate.
lesson_cannot_learn = no se puede aprender un dado con estas imágenes. Cada una debe mostrar un dado nítido desde arriba, de unos 40 píxeles o más, con la cara correcta encima
lesson_busy = la cámara sigue ocupada
lesson_not_running = La lección está en pausa. Sigue con ella primero.
lesson_no_camera = No hay imagen: { $why }. Revisa el cable de la cámara.

## Faces given by hand

pad_pop_first = Primero tira { FORM($player, "player") }. Luego dame el número.
pad_late = Eso llegó tarde. El próximo número es para { FORM($player, "player") }.
pad_roll_stands = Esa tirada no contó, así que { FORM($player, "player") } se queda con el { $die }. Si está mal, corrige la tirada.
pad_no_roll = No hay tirada que corregir.
pad_other_roll = No se cambió nada, porque hay una tirada más reciente: { FORM($player, "player") } sacó un { $die }.
die_is_electronic = El tablero tira el dado solo. Basta con pulsar la cúpula.
die_not_electronic = Desde aquí solo se puede tirar el dado electrónico.

## On the page

page_pad_ask = { $player }: ¿qué marca el dado?
page_pad_pop = { $player }: pulsa antes la cúpula
page_pad_amend = { $player } sacó un { $face }. ¿No? Toca la cara correcta
page_pad_missed = No se oyó la tirada
page_pad_correct = Corregir tirada
page_pad_electronic = Pulsa la cúpula y el tablero tira
page_pad_throw = Tirar desde aquí
page_correct_what = { $player } sacó un { $face }. ¿Qué fue en realidad?
page_correct_nothing = No hay tirada que corregir.
page_source = De dónde viene el número
page_source_manual = Se toca en esta página
page_source_electronic = Dado electrónico
page_source_camera = Cámara
page_source_board = Teclas del tablero
page_about_source_manual = Tras cada tirada, alguien toca aquí la cara.
page_about_source_electronic = Cada pulsación sortea un número justo, y las luces lo cuentan. Saca el dado real de la cúpula o tápalo.
page_about_source_camera = Una cámara sobre el tablero lee el dado real, una vez que se lo enseñas.
page_about_source_board = Tras cada tirada, alguien pulsa una de las seis teclas del tablero.
page_notice_teaching = La cámara está aprendiendo el dado, así que las tiradas no cuentan.
page_notice_show_lesson = Ver la lección
page_notice_play = Volver a la partida
page_notice_untaught = La cámara aún no conoce tu dado. Hasta entonces, toca cada número.
page_notice_lost = La cámara no ve el dado. Revisa su cable y hacia dónde apunta. Mientras, toca cada número.
page_notice_retry = Reintentar
page_notice_another = Jugar sin ella
page_lesson = Enseña tu dado a la cámara
page_camera_view = Lo que ve la cámara
page_lesson_starting = Encendiendo la cámara…
page_lesson_aim = El aro verde debe estar sobre la cúpula. Si no, toca la cúpula en la imagen.
page_lesson_point = Señalar la cúpula
page_lesson_begin = Se ve bien
page_lesson_pop = Tira, aparta la mano y pulsa la cara que marca el dado.
page_lesson_learn = Aprendiendo el dado…
page_lesson_done = La cámara conoce tu dado.
page_lesson_use = Jugar con la cámara
page_lesson_again = Empezar de nuevo
page_lesson_drop = Descartar todas las imágenes
page_lesson_keep = Conservarlas
page_lesson_stopped = La lección está en pausa y las tiradas vuelven a contar. Sus imágenes se conservan.
page_lesson_go_on = Seguir con la lección
page_lesson_offline = No hay conexión con el tablero. No tires hasta que vuelva. Las imágenes se conservan.
page_pad_no_camera = No hay cámara.
