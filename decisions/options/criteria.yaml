# The criteria that a new decision starts with, for each decision type.
# Each description is a question to which a high score is a good answer.
technology_selection:
  - {name: Fit, weight: 30, description: "How well does it meet the requirements?"}
  - {name: Operability, weight: 25, description: "How easy is it to run and monitor?"}
  - {name: Team fit, weight: 15, description: "How easily can this team learn it?"}
  - {name: Cost, weight: 15, description: "How cheap is it to own?"}
  - {name: Maturity, weight: 15, description: "How proven and well supported is it?"}
architecture_style:
  - {name: Maintainability, weight: 30, description: "How easy is it to understand and change?"}
  - {name: Team fit, weight: 20, description: "How well does it suit the team's size and skills?"}
  - {name: Scalability, weight: 20, description: "How well does it grow with load?"}
  - {name: Operability, weight: 15, description: "How easy is it to run and monitor?"}
  - {name: Delivery speed, weight: 15, description: "How soon can features ship?"}
design_pattern:
  - {name: Fit, weight: 30, description: "How well does it solve this problem?"}
  - {name: Simplicity, weight: 25, description: "How easy is it to read and explain?"}
  - {name: Testability, weight: 20, description: "How easy is it to test?"}
  - {name: Flexibility, weight: 15, description: "How well does it absorb likely changes?"}
  - {name: Performance, weight: 10, description: "How little overhead does it add?"}
deployment_strategy:
  - {name: Reliability, weight: 30, description: "How well does it stay up through faults?"}
  - {name: Operability, weight: 25, description: "How little upkeep does it need?"}
  - {name: Release safety, weight: 15, description: "How safe are releases and rollbacks?"}
  - {name: Scalability, weight: 15, description: "How well does it absorb peaks?"}
  - {name: Cost, weight: 15, description: "How cheap is it to own?"}
security_approach:
  - {name: Protection, weight: 35, description: "How well does it stop the threats we face?"}
  - {name: Auditability, weight: 20, description: "How well can we show who did what?"}
  - {name: Usability, weight: 15, description: "How easy is it to use correctly?"}
  - {name: Operability, weight: 15, description: "How easy is it to run and to recover?"}
  - {name: Cost, weight: 15, description: "How cheap is it to own?"}
data_model:
  - {name: Integrity, weight: 30, description: "How well does it keep data correct?"}
  - {name: Query fit, weight: 25, description: "How well does it serve our reads and writes?"}
  - {name: Evolvability, weight: 20, description: "How easy is it to change later?"}
  - {name: Scalability, weight: 15, description: "How well does it grow with the data?"}
  - {name: Simplicity, weight: 10, description: "How easy is it to understand?"}
integration_pattern:
  - {name: Reliability, weight: 30, description: "How well does it cope when one side fails?"}
  - {name: Loose coupling, weight: 25, description: "How freely can each side change?"}
  - {name: Simplicity, weight: 20, description: "How easy is it to build and debug?"}
  - {name: Performance, weight: 15, description: "How good are latency and throughput?"}
  - {name: Observability, weight: 10, description: "How easy is it to trace a message?"}
# Not a decision type: the general dimensions of a Graph of Thoughts, offered as a template.
any_problem:
  - {name: Feasibility, weight: 20, description: "How surely can it be built here?"}
  - {name: Quality, weight: 20, description: "How good is the result?"}
  - {name: Novelty, weight: 20, description: "How much does it add to the obvious answer?"}
  - {name: Coverage, weight: 20, description: "How much of the problem does it handle?"}
  - {name: Efficiency, weight: 20, description: "How little time and money does it take?"}
