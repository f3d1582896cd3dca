# What the search says to the model. $names are filled in by prompts.py.
# The brief comes first in every prompt, so that a local model reads it only once.
# Each example is on another subject: it shows a small model the form, and none of the content.
system: You are a senior software architect. You answer in JSON.

propose:
  text: |-
    $brief

    $question
    Name $count options. Each is a different, well-known answer to this question, with its real name and one short sentence.$taken
  example:
    prompt: |-
      Which search engine should power our product search?
      Name 2 options.
    reply:
      options:
        - {name: Elasticsearch, description: Run a dedicated search cluster with rich ranking.}
        - {name: PostgreSQL full-text search, description: Search inside the database we have.}

refine:
  text: |-
    $brief

    Option: $option
    Name $count concrete ways to carry out $name here. Each is a complete answer to the question, with a name that says how it differs and one short sentence.$taken
  example:
    prompt: |-
      Option: Elasticsearch
      Name 2 concrete ways to carry out Elasticsearch here.
    reply:
      options:
        - {name: Elasticsearch on Elastic Cloud, description: Let the vendor run the cluster.}
        - {name: Self-hosted Elasticsearch fed by change capture, description: Run three nodes and stream database changes in.}

taken: "\nWe already have these, so name others: $names."

assess:
  text: |-
    $brief

    Option: $option
    $questions

score:
  text: |-
    Judge it.
    $list
    Give each a specific reason in one sentence, with the trade-off, then a score from 0 (worst) to 10 (best).
  example:
    prompt: |-
      Option: Elasticsearch, for product search in a small shop.
      Judge it.
      - relevance: How good are its results?
      - upkeep: How easy is it to look after?
      - hiring: How easy is it to find people?
    reply:
      relevance: {reason: "Elasticsearch has rich ranking and synonyms, though they need tuning.", score: 9}
      upkeep: {reason: "A cluster needs sizing and upgrades, which is heavy for a small shop.", score: 3}
      hiring: {reason: "Many developers know the basics, but experts are scarce.", score: 7}

check:
  text: |-
    Can it work under each condition?
    $list
    Give each a reason in one sentence, then a result: pass, fail or unknown.
  example:
    prompt: |-
      Option: Algolia.
      Can it work under each condition?
      - two_developers_no_operations_staff: Two developers, no operations staff
      - data_stays_on_our_own_servers: Data stays on our own servers
      - finance_must_agree: Finance must agree
    reply:
      two_developers_no_operations_staff: {reason: "Algolia is hosted, so a small team can run it.", result: pass}
      data_stays_on_our_own_servers: {reason: "Algolia keeps the data on its own servers.", result: fail}
      finance_must_agree: {reason: "Nothing says what finance thinks of Algolia.", result: unknown}
