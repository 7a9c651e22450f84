### The die: teaching the camera.

lesson_other_size = wrong frame size: { $now } pixels, but the set-up began at { $was }. Start again
lesson_wrong_ring = The die does not move inside the green ring, so the whole picture is watched now. Point at the dome.
lesson_mislabelled = Pop { $number } looks like a { $face }, and is left out.
lesson_unclear = Pop { $number } is unclear, and is left out.
lesson_no_picture = the camera has sent no picture yet
lesson_not_still = the picture is not still yet. Keep hands clear of the dome
lesson_not_moved = the die has not moved. Pop it again
lesson_too_dark = The picture is too dark. Add a lamp, to one side so that it does not reflect.
lesson_too_bright = The picture is too bright, or full of glare. Move or shade the lamp.
lesson_no_dome = No dome found. Put it in the middle of the picture with its whole rim in view, or point at it.
lesson_oblique = The view is too oblique: about { $degrees } degrees. Mount the camera straight above.
lesson_few_pixels = Too few pixels: the die is about { $pixels } across, and should be { $advised }. Move closer.
lesson_cannot_learn = cannot learn a die from these pictures. Each must show one sharp die from straight above, about 40 pixels or more across, with the right face on top
lesson_busy = the camera is still busy
lesson_not_running = The lesson is paused. Go on with it first.
lesson_no_camera = No picture: { $why }. Check the camera's cable.

## Faces given by hand

pad_pop_first = { $player } pops first. Then give me the number.
pad_late = That came too late. The next number is for { $player }.
pad_roll_stands = That pop did not count, so { $player }'s { $die } stands. If it is wrong, correct the roll.
pad_no_roll = There is no roll to correct.
pad_other_roll = Nothing was changed, because there is a newer roll: { $player } popped { $die }.
die_is_electronic = The board rolls the die itself. Just pop the dome.
die_not_electronic = Only the electronic die can be thrown from here.

## On the page

page_pad_ask = { $player }: what does the die show?
page_pad_pop = { $player }: pop the dome first
page_pad_amend = { $player } popped { $face }. Wrong? Tap the right face
page_pad_missed = Pop not heard
page_pad_correct = Correct a roll
page_pad_electronic = Pop the dome, and the board rolls
page_pad_throw = Roll from here
page_correct_what = { $player } popped { $face }. What was it really?
page_correct_nothing = There is no roll to correct.
page_source = Where the number comes from
page_source_manual = Tapped on this page
page_source_electronic = Electronic die
page_source_camera = Camera
page_source_board = Keys on the board
page_about_source_manual = After each pop, someone taps the face here.
page_about_source_electronic = Each pop draws a fair number, and the lights count it out. Take the real die out of the dome, or cover it.
page_about_source_camera = A camera above the board reads the real die, once you have taught it.
page_about_source_board = After each pop, someone presses one of the board's six keys.
page_notice_teaching = The camera is learning the die, so pops are not rolls.
page_notice_show_lesson = Show the lesson
page_notice_play = Back to the game
page_notice_untaught = The camera does not know your die yet. Until it does, tap each number.
page_notice_lost = The camera cannot see the die. Check its cable and its aim. Meanwhile, tap each number.
page_notice_retry = Try again
page_notice_another = Play without it
page_lesson = Teach the camera your die
page_camera_view = What the camera sees
page_lesson_starting = Starting the camera…
page_lesson_aim = The green ring should lie on the dome. If it does not, tap the dome in the picture.
page_lesson_point = Point at the dome
page_lesson_begin = The view is good
page_lesson_pop = Pop, take your hand away, and press the face that the die shows.
page_lesson_learn = Learning the die…
page_lesson_done = The camera knows your die.
page_lesson_use = Play with the camera
page_lesson_again = Start again
page_lesson_drop = Drop every picture
page_lesson_keep = Keep them
page_lesson_stopped = The lesson is paused, and pops are rolls again. Its pictures are kept.
page_lesson_go_on = Go on with the lesson
page_lesson_offline = The board is out of reach. Do not pop until it is back. The pictures are kept.
page_pad_no_camera = No camera.
