format: branchwise-heuristic/1
heuristic:
  id: routing
  name: Reviewer routing
  purpose: Sends each proposal to the reviewer who knows its subject, with a note on what is wanted.
  phase: approve
  routes:
    - name: Security
      keywords: [authentication, authorisation, authorization, encryption, secret, credential, privacy, compliance, identity, token]
      decision_types: [security_approach]
      context: The data involved, who may reach it, and the must-haves.
      expected_output: The threats that remain, and any control that must come first.
    - name: Data
      keywords: [database, schema, migration, warehouse, analytics, retention, storage, identifier]
      decision_types: [data_model]
      context: The main entities, their volume, and how they are read.
      expected_output: Whether the model holds at scale, and the risks of migrating to it.
    - name: Platform
      keywords: [deployment, hosting, kubernetes, cloud, pipeline, monitoring, runtime, broker, queue, automation]
      decision_types: [deployment_strategy]
      context: The expected load, the availability needed, and who will run it.
      expected_output: What running it takes, and what must be automated first.
    - name: Architecture
      context: The question, the shortlist and the trade-offs.
      expected_output: Whether it fits earlier decisions, or a hand-over to a specialist.
  failure_modes:
    - name: The wrong reviewer
      trigger: A keyword appears in passing.
      recovery: The reviewer hands it over, with a note.
    - name: No specialist is asked
      trigger: The subject uses none of the keywords, so the fallback does everything.
      prevention: Add the team's own words to the routes.
    - name: A hand-over without context
      manifestation: The next reviewer starts from nothing.
      prevention: Say what was checked, and what is still wanted.
