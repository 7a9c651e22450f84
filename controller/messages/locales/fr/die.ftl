### French. Model-translated, and not reviewed by a native speaker.

lesson_other_size = mauvaise taille d’image : { $now } pixels, alors que le réglage a commencé avec { $was }. Recommence
lesson_wrong_ring = Le dé ne bouge pas dans l’anneau vert, donc toute l’image est surveillée. Montre le dôme.
lesson_mislabelled = Le lancer { $number } ressemble à un { $face }, il est écarté.
lesson_unclear = Le lancer { $number } n’est pas net, il est écarté.
lesson_no_picture = la caméra n’a pas encore envoyé d’image
lesson_not_still = l’image n’est pas encore immobile. Éloigne les mains du dôme
lesson_not_moved = le dé n’a pas bougé. Relance-le
lesson_too_dark = L’image est trop sombre. Ajoute une lampe, sur le côté pour éviter les reflets.
lesson_too_bright = L’image est trop claire, ou pleine de reflets. Déplace ou tamise la lampe.
lesson_no_dome = Dôme introuvable. Place-le au centre de l’image, tout son bord visible, ou montre-le.
lesson_oblique = La vue est trop oblique : environ { $degrees } degrés. Fixe la caméra juste au-dessus.
lesson_few_pixels = Trop peu de pixels : le dé en fait environ { $pixels }, il en faut { $advised }. Rapproche-toi.
lesson_cannot_learn = impossible d’apprendre un dé avec ces images. Chacune doit montrer un dé net vu d’au-dessus, large d’au moins 40 pixels environ, la bonne face en haut
lesson_busy = la caméra est encore occupée
lesson_not_running = La leçon est en pause. Reprends-la d’abord.
lesson_no_camera = Pas d’image : { $why }. Vérifie le câble de la caméra.

## Faces given by hand

pad_pop_first = { $player } lance d’abord. Donne-moi ensuite le nombre.
pad_late = C’est arrivé trop tard. Le prochain nombre est pour { FORM($player, "player") }.
pad_roll_stands = Ce lancer n’a pas compté, donc { FORM($player, "player") } garde son { $die }. S’il est faux, corrige le lancer.
pad_no_roll = Il n’y a pas de lancer à corriger.
pad_other_roll = Rien n’a changé, car il y a un lancer plus récent : { FORM($player, "player") } a fait { $die }.
die_is_electronic = Le plateau lance le dé lui-même. Appuie juste sur le dôme.
die_not_electronic = Seul le dé électronique peut être lancé d’ici.

## On the page

page_pad_ask = { $player } : que montre le dé ?
page_pad_pop = { $player } : appuie d’abord sur le dôme
page_pad_amend = { $player } a fait { $face }. Faux ? Touche la bonne face
page_pad_missed = Lancer non entendu
page_pad_correct = Corriger un lancer
page_pad_electronic = Appuie sur le dôme, et le plateau lance
page_pad_throw = Lancer d’ici
page_correct_what = { $player } a fait { $face }. C’était quoi, en vrai ?
page_correct_nothing = Il n’y a pas de lancer à corriger.
page_source = D’où vient le nombre
page_source_manual = Touché sur cette page
page_source_electronic = Dé électronique
page_source_camera = Caméra
page_source_board = Touches du plateau
page_about_source_manual = Après chaque lancer, quelqu’un touche la face ici.
page_about_source_electronic = Chaque appui tire un nombre au hasard, et les lumières le comptent. Retire le vrai dé du dôme, ou cache-le.
page_about_source_camera = Une caméra au-dessus du plateau lit le vrai dé, une fois que tu le lui as appris.
page_about_source_board = Après chaque lancer, quelqu’un appuie sur une des six touches du plateau.
page_notice_teaching = La caméra apprend le dé, donc les lancers ne comptent pas.
page_notice_show_lesson = Voir la leçon
page_notice_play = Retour à la partie
page_notice_untaught = La caméra ne connaît pas encore ton dé. En attendant, touche chaque nombre.
page_notice_lost = La caméra ne voit pas le dé. Vérifie son câble et son orientation. En attendant, touche chaque nombre.
page_notice_retry = Réessayer
page_notice_another = Jouer sans elle
page_lesson = Apprends ton dé à la caméra
page_camera_view = Ce que voit la caméra
page_lesson_starting = La caméra démarre…
page_lesson_aim = L’anneau vert doit être sur le dôme. Sinon, touche le dôme dans l’image.
page_lesson_point = Montrer le dôme
page_lesson_begin = La vue est bonne
page_lesson_pop = Lance, retire ta main, et touche la face que montre le dé.
page_lesson_learn = Apprentissage du dé…
page_lesson_done = La caméra connaît ton dé.
page_lesson_use = Jouer avec la caméra
page_lesson_again = Recommencer
page_lesson_drop = Jeter toutes les images
page_lesson_keep = Les garder
page_lesson_stopped = La leçon est en pause, et les lancers comptent de nouveau. Ses images sont gardées.
page_lesson_go_on = Reprendre la leçon
page_lesson_offline = Le plateau est injoignable. Ne lance pas avant son retour. Les images sont gardées.
page_pad_no_camera = Pas de caméra.
