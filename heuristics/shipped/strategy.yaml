format: branchwise-heuristic/1
heuristic:
  id: strategy
  name: Strategic alignment
  purpose: Checks that the work serves where the product is heading, before anyone spends time on it.
  phase: explore
  facts:
    - key: vision_clarity
      label: Clarity of the direction
      question: How clearly can the team say where this system is heading?
      weight: "0.9"
      limit: floor
      threshold: "0.8"
      remedy: Write the direction down in the brief's context.
    - key: goal_alignment
      label: Fit with the goals
      question: How well does this decision serve the current goals?
      weight: "0.8"
      limit: floor
      threshold: "0.7"
    - key: resource_efficiency
      label: Use of resources
      question: How good a use of time and money is it?
      weight: "0.7"
      limit: floor
      threshold: "0.5"
    - {key: contradicts, label: It works against the direction, kind: flag, question: "Does it work against that direction?"}
    - {key: enables, label: It is a direct step there, kind: flag, question: "Is it a direct step in that direction?"}
    - {key: opens_options, label: It opens options, kind: flag, question: "Does it open a way there for later?"}
  vetoes:
    - when: vision_clarity < 0.7
      then: VETO
      message: At {n}, the direction is too unclear to decide against.
      action: Agree on the direction first.
  termination: {when: contradicts, then: VETO, message: It works against the direction.}
  branches:
    - {when: enables, then: HIGH_PRIORITY, message: It is a direct step towards the goal.}
    - when: opens_options
      then: MEDIUM_PRIORITY
      message: It only prepares the way.
      conditions: [Say when the team will check that the opening was used.]
  fallback:
    then: REVIEW
    message: It does not serve the direction.
    action: Write down why it is worth doing all the same.
  labels:
    - {name: HIGH_PRIORITY, outcome: APPROVE}
    - {name: MEDIUM_PRIORITY, outcome: APPROVE}
  remediation: [Talk to whoever owns the roadmap., Reword the question so that it serves one stated goal.]
  failure_modes:
    - name: False approval
      trigger: The direction is so broad that anything fits it.
      detection: Nothing has ever been turned down.
      prevention: Ask what the direction rules out.
    - name: False rejection
      trigger: Upkeep serves no goal by name.
      recovery: Waive the veto, and say what the upkeep protects.
  validation_questions: ["Which goal does it serve?", "What happens if nothing is done?"]
