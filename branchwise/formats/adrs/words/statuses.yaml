# Entries are separated by commas. Case and accents do not matter, and the longest match wins.
draft: >
  draft, wip, work in progress, brouillon, ébauche, entwurf, borrador, rascunho, bozza, concept, szkic,
  wersja robocza, черновик, чернетка, taslak, utkast, udkast, kladde, 下書き, ドラフト, 草案, 草稿, 초안,
  مسودة, मसौदा, प्रारूप
proposed: >
  proposed, proposal, in review, under review, review, under discussion, in discussion, rfc,
  pending approval, awaiting approval, to be approved, proposé, proposée, proposition,
  en discussion, vorgeschlagen, vorschlag, propuesto, propuesta, proposto, proposta, voorgesteld,
  voorstel, proponowany, proponowana, proponowane, zaproponowany, zaproponowana, zaproponowano,
  propozycja, предложено, предложен, предложена, предложение, предлагается, на рассмотрении,
  запропоновано, запропонований, önerildi, önerilen, teklif edildi, föreslagen, föreslaget, förslag,
  foreslått, foreslået, forslag, 提案, 検討中, レビュー中, 承認待ち, 提议, 提議, 拟议, 待批准, 제안, 검토 중, مقترح, مقترحة,
  प्रस्तावित, in consideration, under consideration, being considered, last call,
  final comment period, request for comments, ready for review, submitted, exploring, in prüfung,
  zur diskussion, en revisión, em revisão, em análise, à l'étude
rejected: >
  rejected, declined, refused, denied, withdrawn, abandoned, cancelled, canceled, discarded, rejeté,
  rejetée, refusé, refusée, abandonné, abandonnée, abgelehnt, verworfen, rechazado, rechazada,
  rejeitado, rejeitada, recusado, rifiutato, rifiutata, respinto, respinta, afgewezen, verworpen,
  odrzucony, odrzucona, odrzucone, odrzucono, отклонено, отклонен, отклонена, отвергнуто, відхилено,
  відхилений, reddedildi, avvisad, avvisat, avslagen, förkastad, avvist, avslått, afvist, forkastet,
  却下, 否決, 棄却, 不採用, 拒否, 拒绝, 拒絕, 否决, 驳回, 거부, 거절, 기각, 반려, مرفوض, مرفوضة, अस्वीकृत, wontfix, won't do,
  won't fix, zurückgezogen, descartado, descartada, 否認, 取り下げ
accepted: >
  accepted, approved, implemented, adopted, decided, agreed, ratified, active, final, done,
  completed, complete, accepté, acceptée, approuvé, approuvée, validé, validée, adopté, adoptée,
  akzeptiert, angenommen, genehmigt, beschlossen, entschieden, umgesetzt, aceptado, aceptada,
  aprobado, aprobada, implementado, implementada, aceito, aceita, aceite, aprovado, aprovada,
  accettato, accettata, approvato, approvata, geaccepteerd, aanvaard, goedgekeurd, aangenomen,
  zaakceptowany, zaakceptowana, zaakceptowane, zaakceptowano, przyjęty, przyjęta, przyjęte,
  zatwierdzony, zatwierdzona, zatwierdzone, принято, принят, принята, утверждено, утвержден,
  одобрено, реализовано, прийнято, прийнятий, ухвалено, затверджено, схвалено, kabul edildi, kabul,
  onaylandı, accepterad, accepterat, godkänd, godkänt, antagen, beslutad, akseptert, godkjent,
  vedtatt, accepteret, godkendt, vedtaget, besluttet, 承認, 採用, 採択, 受理, 受諾, 確定, 決定, 実装済, 接受, 采纳, 採納,
  采用, 批准, 通过, 已实施, 승인, 채택, 수락, 확정, مقبول, مقبولة, معتمد, معتمدة, स्वीकृत, अनुमोदित, implementable,
  ready for release, in effect, in force, freigegeben, en vigueur, vigente
deprecated: >
  deprecated, obsolete, outdated, retired, revoked, reverted, archived, déprécié, dépréciée,
  obsolète, veraltet, überholt, obsoleto, obsoleta, deprecado, deprecada, en desuso, depreciado,
  depreciada, descontinuado, deprecato, deprecata, verouderd, vervallen, przestarzały, przestarzała,
  przestarzałe, wycofany, wycofana, устарело, устарел, устарела, устаревшее, застаріло, застаріле,
  застарілий, kullanımdan kaldırıldı, föråldrad, utfasad, utdatert, foreldet, forældet, udfaset,
  非推奨, 廃止, 弃用, 废弃, 棄用, 廢棄, 过时, 폐기, 사용 중단, مهمل, ملغى, अप्रचलित, discontinued, sunsetted
superseded: >
  superseded, superceded, superseeded, replaced, remplacé, remplacée, ersetzt, abgelöst, reemplazado,
  reemplazada, sustituido, sustituida, superado, superada, substituído, substituída, sostituito,
  sostituita, superato, superata, vervangen, zastąpiony, zastąpiona, zastąpione, заменено, заменен,
  заменена, замінено, замінений, değiştirildi, ersatt, erstattet, 置換, 置き換え, 取代, 替代, 대체,
  مستبدل, تم استبداله, प्रतिस्थापित
# These name a successor, as a label or in a sentence.
superseded_by: >
  superseded by, superceded by, superseeded by, supersededby, replaced by, obsoleted by, successor,
  deprecated by, remplacé par, remplacée par, ersetzt durch, abgelöst durch, abgelöst von,
  reemplazado por, reemplazada por, sustituido por, sustituida por, substituído por, substituída por,
  substituído pelo, substituída pela, sostituito da, sostituita da, vervangen door, zastąpiony przez,
  zastąpiona przez, zastąpione przez, заменено на, заменен на, замінено на, yerini alan, ersatt av,
  erstattet av, erstattet af, 後継, 置き換えられ, 被取代, 被替代, 대체됨, استبدل بـ, حل محله,
  द्वारा प्रतिस्थापित
# These name a predecessor.
supersedes: >
  supersedes, supercedes, superseeds, supersede, superseding, replaces, obsoletes, remplace, löst ab,
  reemplaza, reemplaza a, sustituye, sustituye a, substitui, sostituisce, vervangt, zastępuje, заменяет,
  замінює, yerini alır, ersätter, erstatter, を置き換える, を置換する, 取代了, 替代了, 대체함, 대체한다, يحل محل
# Read as proposed, with a warning.
undecided: >
  pending, on hold, deferred, postponed, provisional, tentative, open, in progress, trial,
  experimental, en attente, en cours, offen, ausstehend, pendiente, pendente, in attesa,
  in afwachting, oczekujący, отложено, відкладено, beklemede, 保留, 待定, 보류, قيد الانتظار, लंबित,
  stagnant, stalled, paused, dormant, parked, in dev, in development, prototyping, trialing
# Before a status, these say that it does not hold.
denials: >
  not, never, no longer, be, if, until, unless, once, when, non, pas, nicht, no, não, niet, nie, не,
  inte, ej, ikke, 未, 不, 미, غير
partly: >
  partly, partially, partial, in part, partiellement, teilweise, parcialmente, parzialmente,
  gedeeltelijk, częściowo, частично, частково, kısmen, delvis, 一部, 部分, 일부, 부분, جزئيا, आंशिक
# A whole value that says there is none.
nothing: >
  n/a, na, none, nil, null, no, nothing, not applicable, none yet, not yet, tbd, tba, todo, unknown,
  aucun, aucune, néant, keine, keiner, ninguno, ninguna, nenhum, nenhuma, nessuno, nessuna, geen,
  nvt, brak, нет, немає, yok, ingen, inga, なし, 無し, 特になし, 无, 無, 없음, لا يوجد, कोई नहीं,
  to be completed, to be determined, to be written
# Too common in sentences, these are a status only as the whole value.
accepted_alone: >
  released, recommended, shipped, landed, merged, committed, published, resolved, stable, living,
  current, valid, effective, enacted, established, confirmed, in use, live, gültig, aktiv, actif,
  activo, ativo, 有効, implementing
proposed_alone: >
  new, idea, ideation, discussion, prediscussion, candidate, suggested, planned
# Of the words for superseded, these also mean “supersedes” unless an agent is named.
active_too: >
  ersetzt, 取代, 替代
agents: >
  by, durch, von, par, por, pelo, pela, da, door, przez, av, af, 被, 由
# After a mention of another record, these go on about that record.
relatives: >
  which, that, who, itself, der, die, das, welche, welcher, welches, seinerseits, qui, que, che,
  dat, który, która, które, который, которая, которое, som
# What is mentioned after these is neither a successor nor a predecessor.
other_relations: >
  see, extends, extended, amends, amended, refines, refined, updates, updated, clarifies,
  complements, builds on, depends on, relates, related, siehe, ergänzt, erweitert, voir, complète,
  ver, véase
# A record calls itself so.
selves: >
  this adr, this decision, this record, this rfc, this proposal, this document, this one,
  dieser adr, dieses adr, diese adr, diese entscheidung, cet adr, cette adr, cette décision,
  este adr, esta adr, esta decisión, esta decisão, this architecture decision, this design
