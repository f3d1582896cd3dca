# How a record states its choice. Entries are separated by commas.
# In brackets or after a dash, these mark the chosen option.
marks: >
  chosen, selected, accepted, adopted, retenue, retenu, gewählt, elegida, escolhida, scelta,
  gekozen, wybrana, выбран, выбрано, обрано, seçildi, vald, valgt, 採用, 采用, 选定, 채택, 선택,
  chosen option, selected option, decision
# With a colon, these label the choice.
labels: >
  chosen, selected, accepted, chosen option, chosen options, selected option, option chosen,
  chosen alternative, chosen solution, option choisie, option retenue, solution retenue,
  gewählte option, gewählte alternative, opción elegida, opción seleccionada, opção escolhida,
  opzione scelta, gekozen optie, wybrana opcja, выбранный вариант, выбран вариант, обраний варіант,
  seçilen seçenek, valt alternativ, valgt alternativ, 選択した選択肢, 採用した選択肢, 採用案, 选择的方案, 选定方案, 선택한 옵션,
  선택된 옵션, الخيار المختار, चुना गया विकल्प
# Who decides.
subjects: >
  we, the team, team, the project, this project, wir, nous, on, nosotros
# What will be done follows these.
deciding: >
  will, ll, shall, decided to, decide to, agreed to, agree to, chose to, choose to, chosen to,
  opted to, are going to, plan to, planning to, propose to, recommend to, decision is to,
  haben uns entschieden, haben entschieden, entscheiden uns, décidé de, décidé d, décidons de,
  décidons d, allons, decidimos, decidido, se decide, se decidió, vamos a, vamos, abbiamo deciso di,
  besloten om, мы решили, решено, будем, it was chosen to, it was decided to, it has been decided to
# What is taken follows these.
taking: >
  use, using, utilize, utilise, adopt, adopting, choose, chose, chosen, select, selected, pick,
  picked, go with, going with, go for, proceed with, opt for, opted for, decided on, decided for,
  settled on, agreed on, standardize on, standardise on, recommend, switch to, move to, migrate to,
  verwenden, nutzen, wählen, setzen auf, utiliser, utilisons, adopter, adoptons, choisi,
  choisissons, retenu, retenons, usar, usaremos, usamos, utilizar, utilizaremos, utilizamos,
  adoptar, adoptamos, adoptaremos, elegimos, adotar, adotamos, adotaremos, escolhemos, optamos por,
  usare, useremo, adottare, adottiamo, scelto, gebruiken, kiezen voor, gekozen voor, używamy,
  wybieramy, wybraliśmy, использовать, используем, выбрали, выбираем, використовувати, använder,
  väljer, 采用, 採用, 使用, 选择, moving forward with, move forward with, haben uns für, entscheiden uns für
# What is taken comes before these.
taken: >
  was chosen, is chosen, has been chosen, was selected, is selected, has been selected, was adopted,
  is adopted, will be used, will be adopted, a été choisi, a été choisie, a été retenu,
  a été retenue, est retenu, est retenue, wurde gewählt, wird verwendet, wird eingesetzt, を採用, を使用,
  を利用, を選択, を選定, を導入, 를 사용, 을 사용, 를 채택, 을 채택
# German puts these after what is taken.
closing_verbs: >
  verwenden, einsetzen, nutzen, einzusetzen, einführen, einzuführen, übernehmen, implementieren,
  entschieden
auxiliaries: >
  have, has, had, are, is, ve, re, now, therefore, also, be, continue to, werden, avons, hebben,
  hemos
articles: >
  the, a, an, option to, the option, the option to, für, ein, eine, einen, das, den, die, le, la,
  les, un, une, el, una, o, um, uma
# The choice ends before these.
reasons: >
  because, since, due to, given, as it, as this, as they, so that, in order to, for the following,
  parce que, parce qu, car, weil, da es, porque, pois, ya que, perché, omdat, ponieważ, потому что,
  так как
# What is named beside these may be what lost.
contrasts: >
  not, no, never, neither, cannot, won t, don t, doesn t, isn t, over, than, versus, vs, unlike,
  from, without, against, avoid, drop, remove, replace, replaces, replacing, stop, discontinue,
  abandon, retire, deprecate, reject, rejected, ruled out, nicht, kein, keine, keinen, von, gegen,
  pas, ne, não, non, niet, nie, не, しない, せず, 不
# With these a sentence settles nothing, or only announces what does.
doubts: >
  to be determined, to be decided, tbd, undecided, if, whether, either, may, might, could, would,
  considered, evaluate, evaluated, compare, compared, investigate, decide, postpone, defer, revisit,
  between, following, follows, below, folgende, folgenden, suivant, suivants, suivantes, siguientes,
  seguintes, 以下
# What lost follows these.
rivals: >
  instead of, rather than, in place of, statt, anstatt, anstelle, au lieu, plutôt que, en lugar de,
  en vez de, em vez de, вместо
# A decision that opens with one of these is named by its own words.
doing: >
  implement, introduce, create, add, build, keep, deploy, store, run, host, split, replace, remove,
  drop, implementar, introducir, criar, crear, implémenter, mettre en place
# After a product's name, these say what it is for.
purposes: >
  to, for, as, als, für, pour, comme, para, como
# A choice that starts so is named somewhere else.
pronouns: >
  it, this, that, these, them, ce, cet, cette, ces, dies, diese, este, esta
# From such a subheading on, a decision settles nothing more.
sequels: >
  consequences, konsequenzen, conséquences, consecuencias, consequências, risks, confirmation,
  validation, rejected, alternatives, why not, pros, cons, next steps, open questions
