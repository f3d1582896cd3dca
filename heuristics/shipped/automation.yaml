format: branchwise-heuristic/1
heuristic:
  id: automation
  name: Automation
  purpose: Decides whether a task is worth automating, should stay manual, or should stop.
  phase: approve
  facts:
    - key: frequency
      label: Frequency
      kind: rate
      question: How often is the task done?
      weight: "0.7"
      limit: floor
      threshold: 2x per month
    - {key: impact, label: Impact, question: "How much does the task matter?", weight: "0.9", limit: floor, threshold: "0.6"}
    - key: automatability
      label: Ease of automating
      question: How much of it could a program do?
      weight: "0.8"
      limit: floor
      threshold: "0.5"
    - key: standardization
      label: Sameness
      question: How much the same is it each time?
      limit: floor
      threshold: "0.7"
    - key: guardrails_present
      label: It has guardrails
      kind: flag
      question: Does it have limits, a log, and a way to take over by hand?
      weight: "1"
  vetoes:
    - when: NOT guardrails_present
      then: VETO
      message: Nothing may be automated without guardrails.
      action: Add limits, a log and a manual override.
      is_waivable: false
  branches:
    - {when: automatability > 0.5 AND guardrails_present, then: AUTOMATE, message: A program can do it safely.}
    - {when: impact > 0.6, then: KEEP_MANUAL, message: "It matters, and it needs a person's judgement."}
    - when: frequency < 1x per month AND impact < 0.5
      then: ELIMINATE
      message: It is rare and matters little.
      action: Stop doing the task.
  fallback: {then: REVIEW, message: It is no clear case either way.}
  labels:
    - {name: AUTOMATE, outcome: APPROVE}
    - {name: KEEP_MANUAL, outcome: REVIEW}
    - {name: ELIMINATE, outcome: VETO}
  failure_modes:
    - name: Automating too late
      trigger: Nobody counts how often the task recurs.
      detection: It has been done by hand three times or more.
      prevention: Write it down the second time.
  validation_questions: ["Who notices when it goes wrong?"]
