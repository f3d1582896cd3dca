# Names of files and folders. Entries are separated by commas.
templates: >
  template, templates, skeleton, boilerplate, modèle, gabarit, vorlage, plantilla, modelo, modello,
  sjabloon, szablon, шаблон, şablon, mall, mal, skabelon, テンプレート, 模板, 템플릿, قالب, टेम्पलेट
# What a template's name may hold besides.
fillers: >
  adr, adrs, madr, architecture, architectural, decision, decisions, record, records, bare, minimal,
  short, long, full, nygard, md, x, xx, xxx, xxxx, nnn, nnnn, yyyy, mm, dd, yyyymmdd, rfc, rfcs,
  kep, pep, dep, proposal, design, doc
# The whole title of a record that nobody has filled in.
blank_titles: >
  title, number title, short title, decision title, adr title, title of the decision, your title here,
  short title of solved problem and solution,
  short title representative of solved problem and found solution
indexes: index, readme, toc, summary, contents, sidebar, home, log, decision log, backlog
folders: >
  adr, adrs, decisions, decision records, decision log, architecture decisions,
  architecture decision records, architectural decisions, entscheidungen, decisiones, decisões, rfc,
  rfcs, keps, peps, proposals
# Before a number, these make a record's id.
ids: >
  adr, madr, dr, ad, decision, decision record, architecture decision, architecture decision record,
  architectural decision record, décision, entscheidung, decisión, decisão, решение, 決定, 决策
# A repository's own pages, which may quote the records' statuses.
pages: >
  agents, claude, contributing, changelog, license, licence, code of conduct, glossary, authors, faq
# Like those named for a status, such folders share their parent's numbers.
shelves: >
  archive, archived, old, drafts, inactive
# Names of a YAML file that holds the header of the page beside it.
sidecars: >
  kep, adr, rfc, meta, metadata, index, proposal, decision
