# What people call a record's fields and sections, in a heading, a label or a front matter key.
# Entries are separated by commas. Case, accents and punctuation do not matter.
title: >
  title, titre, titel, título, titolo, tytuł, название, заголовок, назва, başlık, tittel, タイトル,
  題名, 标题, 標題, 제목, العنوان, शीर्षक
number: >
  number, num, no, nr, id, adr, adr id, adr number, adr no, numéro, nummer, número, numero, numer,
  номер, numara, 番号, 编号, 編號, 번호, الرقم, संख्या, pep, dep, kep, eip, kep number, rfc number, rfc id,
  proposal number
status: >
  status, state, adr status, decision status, current status, statut, état, zustand, estado, estatus,
  situação, stato, stan, статус, состояние, стан, durum, durumu, tila, stav, ステータス, 状態, 状況,
  状态, 狀態, 상태, الحالة, حالة, स्थिति, trạng thái, κατάσταση
date: >
  date, decision date, date of decision, decided, decided on, date decided, date accepted,
  accepted date, accepted on, approval date, date de décision, date de la décision, datum,
  entscheidungsdatum, fecha, fecha de decisión, data, data da decisão, data decyzji, дата,
  дата решения, дата принятия, tarih, dato, päivämäärä, 日付, 日時, 決定日, 日期, 决策日期, 날짜, 일자,
  결정일, التاريخ, تاريخ, दिनांक, तारीख, तिथि, ngày, ημερομηνία
# Read where no date of the decision is given, in this order.
created: >
  created, created on, created at, date created, creation date, proposed on, date proposed,
  published, créé le, date de création, erstellt, erstellt am, creado, criado em, создано,
  дата создания, 作成日, 创建日期, 创建时间, 작성일, started, documented, written, authored, drafted
updated: >
  updated, last updated, updated on, updated at, last update, last modified, modified, mis à jour,
  aktualisiert, actualizado, atualizado, обновлено, 更新日, 最終更新日, 更新日期, 수정일, revised, last revised,
  last edited, last changed
deciders: >
  deciders, decider, decision makers, decision maker, decided by, approvers, approved by, décideurs,
  décideur, décisionnaires, entscheider, entscheidungsträger, decisores, decisor, decisori, beslissers,
  besluitnemers, decydenci, принимающие решение, решение приняли, ухвалили, karar vericiler,
  karar verenler, beslutsfattare, beslutningstakere, beslutningstagere, 決定者, 意思決定者, 决策者,
  决策人, 決策者, 결정자, 의사결정자, متخذو القرار, صناع القرار, निर्णयकर्ता
tags: >
  tags, tag, labels, keywords, étiquettes, mots-clés, schlagwörter, etiquetas, etichette, tagi, теги,
  метки, мітки, etiketler, taggar, タグ, 标签, 標籤, 태그, الوسوم, टैग
aliases: aliases, alias
related: >
  related, related to, relates to, related adrs, related adr, related decisions, links, references,
  see also, more information, amends, amended by, liens, références, verweise, referenzen, enlaces,
  referencias, relacionados, collegamenti, riferimenti, verwijzingen, powiązane, ссылки, посилання,
  bağlantılar, länkar, lenker, 関連, 関連adr, 参考, 相关, 相关决策, 관련, 참고, روابط, संबंधित
metadata: >
  metadata, meta, meta data, header, document information, métadonnées, metadaten, metadatos,
  metadados, metadati, metadane, метаданные, метадані, メタデータ, メタ情報, 元数据, 基本信息, 메타데이터
context: >
  context, context and problem statement, problem statement, problem, background, motivation, issue,
  contexte, contexte et problématique, kontext, kontext und problemstellung, hintergrund, contexto,
  contexto y problema, contexto e problema, contesto, achtergrond, kontekst, контекст, проблема,
  bağlam, bakgrund, bakgrunn, baggrund, sammanhang, コンテキスト, コンテクスト, 背景, 文脈, 上下文, 맥락,
  배경, 컨텍스트, السياق, संदर्भ
decision: >
  decision, decisions, decision outcome, the decision, outcome, décision, résultat de la décision,
  entscheidung, entscheidungsergebnis, ergebnis, decisión, resultado de la decisión, decisão,
  resultado da decisão, decisione, besluit, beslissing, decyzja, решение, принятое решение, рішення,
  karar, beslut, beslutning, avgjørelse, 決定, 決定事項, 決定内容, 決定結果, 意思決定, 决策, 决定, 決策, 决策结果, 결정, 결정 사항,
  القرار, निर्णय, decision outcomes, decision made, decision taken, final decision, chosen option,
  chosen solution, selected option, selected solution, solution retenue, option retenue,
  gewählte option, decisión tomada, decisão tomada
consequences: >
  consequences, conséquences, konsequenzen, folgen, consecuencias, consequências, conseguenze, gevolgen,
  consequenties, konsekwencje, последствия, наслідки, sonuçlar, konsekvenser, 結果, 影響, 后果, 後果,
  影响, 결과, العواقب, النتائج, परिणाम
# Read as the status where none is given.
stage: >
  stage, phase, maturity
# Other headings of a part, which are no title.
section: >
  summary, executive summary, abstract, tl dr, tldr, overview, introduction, description, proposal,
  goals, rationale, scope, specification, table of contents, contents, toc, what, why,
  zusammenfassung, einleitung, überblick, résumé, resumen, introducción, resumo, introdução,
  sommario, samenvatting, аннотация, введение, 概要, 要約, はじめに, 摘要, 概述, 개요, 요약
# Its earliest date stands in for a missing one.
history: >
  changelog, change log, history, revision history, änderungshistorie, historique, historial, 変更履歴
