# The months in order, in full and abbreviated, in 23 languages. A name has at least three letters.
january: >
  jan, january, janv, janvier, januar, jänner, ene, enero, janeiro, gen, gennaio, januari, sty,
  styczeń, stycznia, styczniu, янв, январь, января, січ, січень, січня, oca, ocak, led, leden,
  ledna, lednu, ian, ianuarie, ιαν, ιανουάριος, ιανουαρίου, tammi, tammik, tammikuu, tammikuuta,
  tammikuussa, djan, djanuari, يناير, जनवरी, ינואר, לינואר, בינואר, ינו
february: >
  feb, february, févr, février, fév, februar, feber, febrero, fevereiro, febbraio, februari, lut,
  lutego, luty, lutym, февр, февраль, февраля, фев, лют, лютий, лютого, şub, şubat, úno, únor,
  února, únr, únoru, februarie, febr, φεβ, φεβρουάριος, φεβρουαρίου, helmi, helmik, helmikuu,
  helmikuuta, helmikuussa, peb, pebruari, فبراير, फ़रवरी, פברואר, בפברואר, לפברואר, פבר
march: >
  mar, march, mars, märz, mrz, marzo, março, maart, mrt, marca, marzec, marcu, мар, март, марта,
  бер, березень, березня, берез, mart, marts, bře, březen, března, březnu, martie, márc, március,
  iii, μάρ, μάρτιος, μαρτίου, maalis, maalisk, maaliskuu, maaliskuuta, maaliskuussa, maret, مارس,
  मार्च, מרץ, במרץ, למרץ, מרס, במרס, למרס, מארס, במארס, למארס
april: >
  apr, april, avr, avril, abr, abril, aprile, kwi, kwiecień, kwietnia, kwietniu, kwie, апр, апрель,
  апреля, квіт, квітень, квітня, кві, nis, nisan, dub, duben, dubna, dubnu, aprilie, április, απρ,
  απρίλιος, απριλίου, huhti, huhtik, huhtikuu, huhtikuuta, huhtikuussa, أبريل, अप्रैल, אפריל,
  באפריל, לאפריל, אפר
may: >
  may, mai, mayo, maio, mag, maggio, mei, maj, maja, maju, май, мая, трав, травень, травня, тра,
  mayıs, kvě, květen, května, květnu, május, μάι, μάιος, μαΐου, touko, toukok, toukokuu, toukokuuta,
  toukokuussa, مايو, מאי, במאי, למאי
june: >
  jun, june, juin, juni, junio, junho, giu, giugno, cze, czerwca, czerwiec, czerwcu, июн, июнь,
  июня, черв, червень, червня, чер, haz, haziran, červen, června, čvn, čer, červnu, iun, iunie,
  június, ιουν, ιουνίου, ιούνιος, kesä, kesäk, kesäkuu, kesäkuuta, kesäkuussa, djuni, يونيو, يونيه,
  يونية, जून, יוני, ביוני, ליוני, יונ
july: >
  jul, july, juil, juillet, juli, julio, julho, lug, luglio, lip, lipca, lipiec, lipcu, июл, июль,
  июля, лип, липень, липня, tem, temmuz, července, červenec, čvc, črc, červenci, črv, iul, iulie,
  július, vii, ιουλ, ιουλίου, ιούλιος, heinä, heinäk, heinäkuu, heinäkuuta, heinäkuussa, djuli,
  يوليو, يوليه, يولية, जुलाई, יולי, ביולי, ליולי, יול
august: >
  aug, august, août, aoû, ago, agosto, augustus, sie, sierpień, sierpnia, sierpniu, авг, август,
  августа, серп, серпень, серпня, сер, ağu, ağustos, augusti, srp, srpen, srpna, srpnu, augusztus,
  viii, αυγ, αυγούστου, αύγουστος, elo, elok, elokuu, elokuuta, elokuussa, agustus, agt, أغسطس,
  अगस्त, אוגוסט, באוגוסט, לאוגוסט, אוג
september: >
  sep, september, sept, septembre, septiembre, setiembre, set, setembro, septembro, settembre, wrz,
  wrzesień, września, wrześniu, сент, сентябрь, сентября, сен, вер, вересень, вересня, верес, eyl,
  eylül, zář, září, septembrie, szept, szeptember, σεπ, σεπτέμβριος, σεπτεμβρίου, syys, syysk,
  syyskuu, syyskuuta, syyskuussa, سبتمبر, सितंबर, सितम्बर, ספטמבר, בספטמבר, לספטמבר, ספט
october: >
  oct, october, octobre, okt, oktober, octubre, out, outubro, ott, ottobre, paź, październik,
  października, październiku, окт, октябрь, октября, жовт, жовтень, жовтня, жов, eki, ekim, říj,
  říjen, října, říjnu, octombrie, οκτ, οκτωβρίου, οκτώβριος, loka, lokak, lokakuu, lokakuuta,
  lokakuussa, أكتوبر, अक्तूबर, अक्टूबर, אוקטובר, באוקטובר, לאוקטובר, אוק
november: >
  nov, november, novembre, noviembre, novembro, lis, listopad, listopada, listopadzie, нояб, ноябрь,
  ноября, ноя, лист, листопад, листопада, листоп, лис, kas, kasım, listopadu, noiembrie, noiem, νοέ,
  νοέμβριος, νοεμβρίου, marras, marrask, marraskuu, marraskuuta, marraskuussa, nop, nopember,
  نوفمبر, नवंबर, नवम्बर, נובמבר, בנובמבר, לנובמבר, נוב
december: >
  dec, december, décembre, dez, dezember, dic, diciembre, dezembro, dicembre, gru, grudnia,
  grudzień, grudniu, дек, декабрь, декабря, груд, грудень, грудня, гру, ara, aralık, des, desember,
  pro, prosince, prosinec, prosinci, decembrie, xii, δεκ, δεκέμβριος, δεκεμβρίου, joulu, jouluk,
  joulukuu, joulukuuta, joulukuussa, ديسمبر, दिसंबर, दिसम्बर, דצמבר, בדצמבר, לדצמבר, דצמ
