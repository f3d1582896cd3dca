# An invented team and question. The text, figures and scores are model-written, and labelled as an example.
# Scores follow the order of the criteria for technology selection, and checks that of must_haves.
brief:
  title: Search for the product catalogue
  question: What should power search in our product catalogue?
  decision_type: technology_selection
  context: >-
    Search is a SQL LIKE query today, and one search in five finds nothing. We are five
    engineers with 200,000 products in PostgreSQL and nobody on call at night.
  requirements: |-
    Forgive typos, and filter by brand, size and price
    Answer in under 200 ms at 50 searches a second
    Show a price change within a minute
  must_haves:
    - Search queries never leave our own cloud account
comment:
  part: requirements
  passage: 50 searches a second
  text: >-
    This comment came with the example. Last year's sale peaked at 140 a second, which would
    slow checkout if search shared its database. Try turning this into a reason against an option.
options:
  - name: PostgreSQL full-text search
    description: Add text indexes to the database that already holds the catalogue.
    for: A price change shows at once, since there is no copy to feed.
    against: A typo finds nothing, and typos are most of our empty searches.
    facts:
      Operability: No new service to run
      Cost: $0 a month
    scores:
      - [4, "Stemming and filters work, but a typo finds nothing."]
      - [10, "There is no new service, and no index to keep in step."]
      - [9, "Everyone here writes SQL."]
      - [10, "It runs on the servers we already pay for."]
      - [9, "It has been part of PostgreSQL for many years."]
    checks:
      - [pass, "It is our own database."]
    refinements:
      - name: PostgreSQL with trigram matching
        description: Use full-text search first, and trigram similarity when it finds too little.
        for: It forgives typos with no new service, which matters with nobody on call.
        against: We would write the facet counts and the ranking ourselves.
        facts:
          Operability: No new service to run
          Cost: $10 a month, for disk
        scores:
          - [6, "It forgives typos, but facet counts and ranking are ours to write."]
          - [9, "One extension more, in a database we already back up."]
          - [8, "It is still SQL, which everyone here writes."]
          - [10, "The extra indexes only take disk."]
          - [9, "The extension ships with PostgreSQL."]
        checks:
          - [pass, "It is our own database."]
      - name: PostgreSQL search on a read replica
        description: Keep search load off the primary by giving it a replica of its own.
        for: A rush of searches cannot slow checkout.
        against: It doubles the database bill, and a typo still finds nothing.
        facts:
          Operability: One replica to watch
          Cost: $280 a month
        scores:
          - [4, "Checkout is shielded from search, but typos still find nothing."]
          - [8, "Replication lag becomes something to watch."]
          - [8, "We have run a replica before."]
          - [7, "It doubles the database bill."]
          - [9, "Streaming replication is routine."]
        checks:
          - [pass, "The replica is in our account."]
  - name: Meilisearch
    description: Run one small search server, fed from the catalogue by a background job.
    for: Typos and facets work on the first day.
    against: It is a second copy of the catalogue, and nobody is awake if its feed stops.
    facts:
      Operability: One server, and the job that feeds it
      Cost: $60 a month
    scores:
      - [9, "Typos and facets work out of the box, with less control over ranking."]
      - [7, "It is one process, but we must keep its index in step."]
      - [8, "The API is small, though nobody here has used it."]
      - [8, "One modest machine is enough."]
      - [7, "It is widely used, but younger than the others."]
    checks:
      - [pass, "We would host it ourselves."]
  - name: OpenSearch
    description: Run a search cluster with full control over analysis and ranking.
    for: We could tune ranking as far as we ever need.
    against: A cluster needs someone on call, and costs more than our database.
    facts:
      Operability: Three nodes, and the job that feeds them
      Cost: $450 a month
    scores:
      - [10, "It does all we need and more, once it is configured."]
      - [3, "A cluster needs sizing, upgrades and someone on call."]
      - [5, "One of us has used it, and its query language is large."]
      - [4, "Three nodes cost more than our database does."]
      - [9, "It is proven at far larger sizes."]
    checks:
      - [pass, "The cluster would be in our account."]
  - name: A hosted search service
    description: Send the catalogue and every query to a vendor's search API.
    for: There is no search server to run.
    against: The bill grows with every search.
    facts:
      Operability: Only the job that feeds it
      Cost: $320 a month
    scores:
      - [10, "Typos, facets and speed come ready made."]
      - [9, "Only the feed is ours to run."]
      - [9, "The vendor's widgets do most of the work."]
      - [5, "The bill grows with every search."]
      - [9, "Several vendors have long records."]
    checks:
      - [fail, "Every query goes to the vendor."]
  - name: Write our own search index
    description: Build an inverted index in memory, inside the shop's application.
    parked: Months of work to reach what the others offer today.
