format: branchwise-heuristic/1
heuristic:
  id: operations
  name: Operations
  purpose: Checks that someone can run the option, see it fail, and undo it.
  phase: approve
  facts:
    - {key: has_operator, label: A team will run it, kind: flag, question: "Has a named team agreed to run it?"}
    - {key: monitored, label: Failures raise an alert, kind: flag, question: "Will a failure raise an alert before users report it?", weight: "1"}
    - {key: reversible, label: It can be rolled back, kind: flag, question: "Can its roll-out be undone?", weight: "0.8"}
    - {key: holds_state, label: It holds data, kind: flag, question: "Does it hold data that cannot be rebuilt?"}
    - {key: restore_tested, label: A restore was tested, kind: flag, question: "Has a restore from backup been tried?"}
  vetoes:
    - {when: NOT has_operator, then: VETO, message: Nobody has agreed to run it., action: Find a team that will.}
  branches:
    - when: holds_state AND NOT restore_tested
      message: Its backups are untried.
      conditions: [Restore a backup before it goes live.]
  failure_modes:
    - name: False approval
      trigger: The alert goes to a channel that nobody reads.
      prevention: Set it off once on purpose.
  validation_questions: ["Who is woken when it fails, and what do they do first?"]
