# A label such as “Start date” or “Approved on” is a word for a date and a word for an event.
words: >
  date, on, at, datum, am, le, fecha, data, em
fillers: >
  of, the, de, du, der, da, di, la, last, first, original, initial
# The events, under the names of their lists in labels.yaml.
date: >
  decision, decided, accepted, acceptance, approved, approval, adopted, adoption, agreed, ratified,
  rejected, effective, entschieden, beschlossen, akzeptiert, décidé, accepté, aprobación, aprovação
created: >
  start, started, creation, created, documented, written, authored, draft, drafted, proposal,
  proposed, submitted, submission, opened, raised, published, publication, recorded, rfc, adr,
  début, rédaction, creación, inicio, criação, creazione
updated: >
  update, updated, revised, revision, modified, modification, edited, changed, amended, geändert,
  mise à jour, actualización, atualização
