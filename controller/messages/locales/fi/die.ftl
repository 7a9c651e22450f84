### Finnish. Model-translated, and not reviewed by a native speaker.

lesson_other_size = väärä kuvakoko: { $now } pikseliä, mutta alussa se oli { $was }. Aloita alusta
lesson_wrong_ring = Noppa ei liiku vihreän renkaan sisällä, joten nyt seurataan koko kuvaa. Osoita kupua.
lesson_mislabelled = Naksautus { $number } näyttää luvulta { $face }, ja se jätetään pois.
lesson_unclear = Naksautus { $number } on epäselvä, ja se jätetään pois.
lesson_no_picture = kamera ei ole vielä lähettänyt kuvaa
lesson_not_still = kuva ei ole vielä paikallaan. Pidä kädet poissa kuvulta
lesson_not_moved = noppa ei ole liikkunut. Naksauta uudelleen
lesson_too_dark = Kuva on liian tumma. Lisää lamppu sivulle, ettei se heijastu.
lesson_too_bright = Kuva on liian kirkas tai täynnä heijastuksia. Siirrä tai varjosta lamppua.
lesson_no_dome = Kupua ei löydy. Aseta se kuvan keskelle niin, että koko reuna näkyy, tai osoita sitä.
lesson_oblique = Kuvakulma on liian vino: noin { $degrees } astetta. Kiinnitä kamera suoraan yläpuolelle.
lesson_few_pixels = Liian vähän pikseleitä: nopan leveys on noin { $pixels }, ja sen pitäisi olla { $advised }. Siirry lähemmäs.
lesson_cannot_learn = näistä kuvista ei voi oppia noppaa. Jokaisessa on oltava yksi tarkka noppa suoraan ylhäältä, vähintään noin 40 pikselin levyisenä ja oikea sivu ylöspäin
lesson_busy = kamera on vielä varattu
lesson_not_running = Opetus on tauolla. Jatka sitä ensin.
lesson_no_camera = Ei kuvaa: { $why }. Tarkista kameran johto.

## Faces given by hand

pad_pop_first = { $player } naksauttaa ensin. Kerro sitten luku.
pad_late = Se tuli liian myöhään. Seuraavan luvun saa { $player }.
pad_roll_stands = Tuota naksautusta ei laskettu, joten { $player } pitää lukunsa { $die }. Jos se on väärin, korjaa luku.
pad_no_roll = Korjattavaa lukua ei ole.
pad_other_roll = Mitään ei muutettu, koska on uudempi heitto: { $player } sai luvun { $die }.
die_is_electronic = Lauta heittää nopan itse. Naksauta vain kupua.
die_not_electronic = Täältä voi heittää vain sähköistä noppaa.

## On the page

page_pad_ask = { $player }: mitä noppa näyttää?
page_pad_pop = { $player }: naksauta ensin kupua
page_pad_amend = { $player } sai luvun { $face }. Väärin? Napauta oikeaa
page_pad_missed = Naksua ei kuultu
page_pad_correct = Korjaa luku
page_pad_electronic = Naksauta kupua, niin lauta heittää
page_pad_throw = Heitä täältä
page_correct_what = { $player } sai luvun { $face }. Mikä se oikeasti oli?
page_correct_nothing = Korjattavaa lukua ei ole.
page_source = Mistä luku tulee
page_source_manual = Napautetaan tällä sivulla
page_source_electronic = Sähköinen noppa
page_source_camera = Kamera
page_source_board = Laudan näppäimet
page_about_source_manual = Joku napauttaa luvun tässä jokaisen naksautuksen jälkeen.
page_about_source_electronic = Jokainen naksautus arpoo reilun luvun, ja valot näyttävät sen. Ota oikea noppa pois kuvusta tai peitä se.
page_about_source_camera = Laudan yläpuolella oleva kamera lukee oikeaa noppaa, kun olet opettanut sen.
page_about_source_board = Joku painaa jokaisen naksautuksen jälkeen yhtä laudan kuudesta näppäimestä.
page_notice_teaching = Kamera opettelee noppaa, joten naksautuksia ei lasketa heitoiksi.
page_notice_show_lesson = Näytä opetus
page_notice_play = Takaisin peliin
page_notice_untaught = Kamera ei vielä tunne noppaasi. Napauta siihen asti jokainen luku.
page_notice_lost = Kamera ei näe noppaa. Tarkista sen johto ja suunta. Napauta sillä välin jokainen luku.
page_notice_retry = Yritä uudelleen
page_notice_another = Pelaa ilman sitä
page_lesson = Opeta noppasi kameralle
page_camera_view = Mitä kamera näkee
page_lesson_starting = Kamera käynnistyy…
page_lesson_aim = Vihreän renkaan pitäisi olla kuvun päällä. Jos ei ole, napauta kupua kuvassa.
page_lesson_point = Osoita kupua
page_lesson_begin = Kuva on hyvä
page_lesson_pop = Naksauta, ota käsi pois ja paina lukua, jonka noppa näyttää.
page_lesson_learn = Opetellaan noppaa…
page_lesson_done = Kamera tuntee noppasi.
page_lesson_use = Pelaa kameralla
page_lesson_again = Aloita alusta
page_lesson_drop = Poista kaikki kuvat
page_lesson_keep = Säilytä ne
page_lesson_stopped = Opetus on tauolla, ja naksautukset ovat taas heittoja. Kuvat säilyvät.
page_lesson_go_on = Jatka opetusta
page_lesson_offline = Lautaan ei saada yhteyttä. Älä naksauta ennen kuin se palaa. Kuvat säilyvät.
page_pad_no_camera = Ei kameraa.
