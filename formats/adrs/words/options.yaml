# A heading lists options when it holds a noun, or a plain noun and a qualifier, and nothing else
# but fillers. Entries are separated by commas.
nouns: >
  options, alternatives, alternative, candidates, optionen, alternativen, lösungsalternativen,
  lösungsoptionen, opciones, alternativas, opções, opzioni, opties, alternatieven, opcje, alternatywy,
  warianty, варианты, альтернативы, варіанти, альтернативи, seçenekler, alternatifler, alternativ,
  alternativer, muligheder, 選択肢, 代替案, 候補, 代案, 备选方案, 替代方案, 候选方案, 可选方案, 备选, 选项,
  選項, 備選方案, 대안, 대안들, 옵션, 선택지, الخيارات, البدائل, विकल्प, विकल्पों
plain_nouns: >
  option, solutions, approaches, choices, ideas, designs, pistes, lösungen, soluciones, soluções,
  soluzioni, oplossingen, rozwiązania, решения, 案, 方案
qualifiers: >
  considered, rejected, other, possible, evaluated, explored, discarded, available, potential, proposed,
  alternate, candidate, autres, envisagées, considérées, étudiées, explorées, écartées, rejetées,
  possibles, betrachtete, erwogene, geprüfte, verworfene, berücksichtigte, mögliche, consideradas,
  evaluadas, descartadas, avaliadas, rejeitadas, otras, outras, considerate, valutate, scartate,
  overwogen, rozważane, rozważone, rozpatrywane, рассмотренные, рассматриваемые, отклоненные,
  возможные, розглянуті, değerlendirilen, düşünülen, övervägda, vurderte, overvejede, 検討した,
  検討された, 却下した, 比較した, 他の, その他の, 考虑的, 考虑过的, 考慮的, 其他, 고려한, 고려된, 검토한, 검토된,
  المدروسة, المطروحة, विचारित, विचार किए गए
fillers: >
  each, the, and, or, we, of, that, were, why, not, but, decision, design, solution, analysis, trade-offs,
  les, et, und, y, e, и, 検討, の, と
# A heading that holds one of these and a noun weighs the options.
weighing: >
  pros, cons, pro, con, advantages, disadvantages, benefits, drawbacks, good, bad, avantages,
  inconvénients, vorteile, nachteile, ventajas, desventajas, contras, vantagens, desvantagens, contro,
  vantaggi, svantaggi, voordelen, nadelen, zalety, wady, плюсы, минусы, переваги, недоліки, artılar,
  eksiler, fördelar, nackdelar, fordeler, ulemper, メリット, デメリット, 長所, 短所, 优点, 缺点, 优缺点, 장점,
  단점, 장단점, المزايا, العيوب, फायदे, नुकसान
# Headings among the options that are none themselves.
asides: >
  summary, comparison, conclusion, recommendation, evaluation, comparison matrix, decision matrix,
  criteria, evaluation criteria, notes, overview, rationale, fazit, vergleich, comparaison, 比較, 对比, 비교
# With a number or a letter, these count an option: “Option 2”.
counters: >
  option, alternative, approach, solution, variante, opción, opção, alternativa, opzione, optie,
  alternatief, opcja, wariant, вариант, варіант, seçenek, alternativ, 案, 選択肢, 代替案, 方案, 选项, 옵션,
  대안, الخيار, विकल्प
# The chosen option's name follows these.
choosing: >
  chosen option, chosen option is, chosen options, selected option, option chosen, chosen alternative, we choose, we chose,
  we have chosen, we selected, we will use, we will adopt, we will go with, we decided on,
  we decided to use, we adopt, we use, option choisie, option retenue, solution retenue,
  gewählte option, gewählte alternative, opción elegida, opción seleccionada, opção escolhida,
  opzione scelta, gekozen optie, wybrana opcja, выбранный вариант, выбран вариант, обраний варіант,
  seçilen seçenek, valt alternativ, valgt alternativ, 選択した選択肢, 採用した選択肢, 採用案, 选择的方案, 选定方案,
  선택한 옵션, 선택된 옵션, الخيار المختار, चुना गया विकल्प
# In brackets or after a dash, these mark the chosen option.
marks: >
  chosen, selected, accepted, adopted, retenue, retenu, gewählt, elegida, escolhida, scelta, gekozen,
  wybrana, выбран, выбрано, обрано, seçildi, vald, valgt, 採用, 采用, 选定, 채택, 선택
