format: branchwise-heuristic/1
heuristic:
  id: scope
  name: Scope complexity
  purpose: Stops a question that is too large to settle in one decision, and asks for a phased plan.
  phase: explore
  facts:
    - key: workflows_mapped
      label: Workflows affected
      kind: number
      question: How many workflows does it touch?
      limit: ceiling
      threshold: "9"
    - key: agents_needed
      label: Parts to build
      kind: number
      question: How many services, agents or other parts must be built?
      limit: ceiling
      threshold: "7"
    - key: domain_precedent
      label: The team has a precedent
      kind: flag
      question: Has the team built something like it before?
  vetoes:
    - when: workflows_mapped >= 10
      then: VETO
      message: With {n} workflows, it is too large to take on at once.
      action: Write a phased plan.
    - when: agents_needed >= 8
      then: VETO
      message: "{n} parts are too many to build without a roadmap."
      action: Write a phased plan.
  branches:
    - when: NOT domain_precedent AND workflows_mapped >= 5
      then: REVIEW
      message: The ground is new to the team, and the work is not small.
      action: Consider a phased plan. An approver may let it go on without one.
  fallback: {then: PROCEED, message: It is small enough to decide directly.}
  labels: [{name: PROCEED, outcome: APPROVE}]
  remediation: [Narrow this decision to the plan's first phase.]
  outline: |-
    ## Overview

    What is to be built, and for whom.

    ## Workflows

    | Workflow | Who uses it | Phase |
    | --- | --- | --- |

    ## Parts and hand-offs

    Each service or agent, and what it passes to the others.

    ## Phases

    1. Foundations: what every later phase needs
    2. The first workflow, from end to end
    3. The remaining core workflows
    4. Special cases
    5. Integration and automation

    ## Stories of each phase

    For each: who wants what and why, how it will be accepted, and its tasks.

    ## Measures of success

    How the team will know that each phase is done.
  failure_modes:
    - name: False approval
      trigger: The workflows were guessed at, and not listed.
      manifestation: New ones keep turning up during the work.
      prevention: List them in the brief's requirements.
  validation_questions: ["Could its first part be delivered alone?"]
