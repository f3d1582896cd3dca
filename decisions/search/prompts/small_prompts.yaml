# These replace their namesakes in prompts.yaml for the built-in model, which reads slowly and
# follows only short, single questions.
system: You are a senior software architect. You answer in JSON.

propose: |-
  $brief

  $question
  Name $count options. Each is a different, well-known answer to this question, with its real name and one short sentence.$taken

paths: |-
  $brief

  $question
  Name $count options. Each is a different, well-known answer to this question, with its real name and one short sentence. Take these stances in turn:
  $stances$taken

single: |-
  $brief

  $question
  Name the one best answer, with its real name and one short sentence.$taken

expand: |-
  $brief

  Option: $option
  Name $count concrete ways to carry out $name here. Each is a complete answer to the question, with a name that says how it differs and one short sentence.$taken

# These two start alike and have no examples, so that the model reads the brief only once.
size_up: |-
  $brief

  Option: $option
  Would an experienced engineer call this option sensible or foolish?

score: |-
  $brief

  Option: $option$known
  $asked Say why in one short sentence, and rate it good, fair or poor.

known: "\n$facts"

describe: |-
  Question: $question
  Option: $option
  Describe $name in short sentences: a characteristic, how to implement it, a strength, a weakness, a risk with its mitigation, how it would look after a year, and its chance of success in per cent.

check: |-
  Option: $option$known
  Condition: $statement
  Can $name work under this condition?

# Each is on another subject: it shows the form of a reply, and none of the content.
examples:
  propose: &proposal
    - prompt: |-
        Which search engine should power our product search?
        Name 2 options.
      reply:
        options:
          - {name: Elasticsearch, description: Run a dedicated search cluster with rich ranking.}
          - {name: PostgreSQL full-text search, description: Search inside the database we have.}
  paths: *proposal
  single: *proposal
  expand:
    - prompt: |-
        Option: Elasticsearch
        Name 2 concrete ways to carry out Elasticsearch here.
      reply:
        options:
          - {name: Elasticsearch on Elastic Cloud, description: Let the vendor run the cluster.}
          - {name: Self-hosted Elasticsearch fed by change capture, description: Run three nodes and stream database changes in.}
  check:
    - prompt: |-
        Option: Algolia.
        Condition: Data stays on our own servers
        Can Algolia work under this condition?
      reply: {reason: "Algolia cannot be self-hosted: it keeps the data on its own servers.", answer: "no"}
    - prompt: |-
        Option: Algolia.
        Condition: Two developers, no operations staff
        Can Algolia work under this condition?
      reply: {reason: "Algolia is hosted, so a small team can run it.", answer: "yes"}
  combine:
    - prompt: |-
        A. Elasticsearch. A search cluster.
        B. Redis. A cache.
        Combine these two into one complete answer.
      reply: {strategy: layered, description: "Elasticsearch answers each search, and Redis keeps the commonest results. Both need running.", name: Elasticsearch behind a Redis cache}
  critique:
    - prompt: |-
        Option: Elasticsearch. A search cluster.
        What is the most serious weakness of this option here?
      reply: {description: "The index lags behind the database, so shoppers can see old prices.", name: Stale prices}
  refine:
    - prompt: |-
        Option: Elasticsearch. A search cluster.
        Critique: Stale prices.
        Improve the option so that it answers the critique.
      reply: {description: "Run Elasticsearch, and stream each database change into it within seconds.", name: Elasticsearch with change capture}
