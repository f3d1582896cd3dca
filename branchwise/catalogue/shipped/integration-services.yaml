- topic: Communication between services
  type: integration_pattern
  asks:
    - Should our services communicate synchronously or asynchronously?
    - When one service is down the ones that call it fail too; how should they talk to each other?
    - Inter-service communication style for internal microservices
    - Do backend services call each other directly or exchange messages?
    - One checkout request passes through a chain of six HTTP calls, and is as slow as all of them added up. How should our services talk?
    - Whenever another team needs to know about new orders, we add one more call to the order service. Is there a looser way?
    - Our services pass information by reading and writing each other's tables. What should they do instead?
    - We have just split out our first service and must connect it to the main application. Call it directly or go through a queue?
    - We put everything through the broker, even simple look-ups that need an immediate answer. When should services just call each other?
  criteria:
    Decoupling: How well does one service keep working and changing regardless of another?
    Latency: How quickly does the caller get an outcome?
    Traceability: How easily can a flow be followed and debugged?
    Operability: How little infrastructure and new skill does it need?
  options:
    - name: Synchronous REST calls
      aliases: [REST, HTTP calls, JSON over HTTP]
      what: A service sends an HTTP request to another and waits for the response.
      fits: The caller needs an answer now, call chains are short, and familiar tools matter.
      misfits: Long chains multiply latency and spread one service's outage to the rest.
    - name: Asynchronous events through a broker
      aliases: [publish-subscribe, pub/sub, event-driven communication, asynchronous messaging]
      what: A service announces what happened, and any interested service reacts in its own time.
      fits: Several services react to the same facts and can tolerate a short delay.
      misfits: The caller needs a result at once, or eventual consistency would confuse users.
    - name: gRPC
      aliases: [Protobuf RPC, binary RPC]
      what: Services call typed methods through generated clients over multiplexed binary connections.
      fits: Internal calls are frequent, latency-sensitive and cross languages.
      misfits: The team lacks the tooling and load balancing for it, or needs to decouple availability.
    - name: Commands on message queues
      aliases: [point-to-point messaging, command queue, asynchronous commands]
      what: A service puts an instruction on another's queue to be carried out when it can.
      fits: One known receiver must do the work reliably and bursts need smoothing.
      misfits: The exchange is a simple query, or many services need the same message.
    - name: Synchronous queries with asynchronous events
      aliases: [hybrid communication, mixed sync and async, REST plus events]
      what: Services call each other to read, and publish events to spread changes.
      fits: The system has both interactive lookups and background reactions.
      misfits: A small team cannot support two sets of contracts and failure modes.
    - name: Shared database
      aliases: [integration database, shared tables]
      what: Services exchange information by reading and writing the same tables.
      fits: One team owns them all and needs joins and transactions across them.
      misfits: Teams must change schemas and release independently.
      is_pitfall: true
  must_haves:
    - says:
        - A service keeps accepting work while another is down
        - Services must not depend on each other's availability
        - Checkout may not fail because a downstream service is being restarted
        - Orders must still be taken while billing is offline
      cues: [is down, availab, outage, temporal coupling, offline, downstream, restart]
      fails: [Synchronous REST calls, gRPC]
      depends: [Synchronous queries with asynchronous events]
    - says:
        - The caller gets the result within the same request
        - We need an immediate response
        - We cannot tell the user to check back later for the answer
        - The price must be returned while the customer waits
      cues: [immediate, same request, right away, request-response, waits, check back]
      fails: [Asynchronous events through a broker]
      depends: [Commands on message queues, Shared database]
    - says:
        - We cannot run a message broker
        - No new messaging infrastructure may be added
        - Operations has refused to support any queueing system
        - There is no message bus here and nobody to look after one
      cues: [broker, infrastructure, middleware, queueing, message bus]
      fails: [Asynchronous events through a broker, Commands on message queues, Synchronous queries with asynchronous events]
    - says:
        - Each service keeps its data private
        - No service may read another's tables
        - No team may query another team's schema
        - Only the owning service holds credentials for its database
      cues: [private, tables, own data, own database, another team, owning service, schema]
      fails: [Shared database]
    - says:
        - New consumers can be added without changing the sender
        - The publisher may not know who is listening
        - One change must reach many independent subscribers
      cues: [new consumer, subscriber, listening, fan-out, fan out]
      fails: [Synchronous REST calls, gRPC, Commands on message queues]
    - says:
        - Calls must work over HTTP/1.1
        - Our internal load balancers cannot carry HTTP/2
        - Some services can only send JSON over plain HTTP
      cues: [HTTP/1, HTTP/2, plain HTTP]
      fails: [gRPC]

- topic: Serialisation format
  type: integration_pattern
  asks:
    - Which serialisation format should our messages use?
    - Payloads are bulky and slow to parse; how should we encode data on the wire?
    - JSON, Protobuf or Avro as the message encoding
    - What wire format do we use to serialize events between producers and consumers?
    - Profiling shows that a third of our CPU goes on parsing JSON, and field names outweigh the values. What should we encode with?
    - We put Python pickles on the queue and the new Go consumer cannot read them. Which format should we switch to?
    - Large integers lose precision and binary data has to be base64 in our text messages. What encoding would suit better?
    - Our Kafka topics are full of verbose XML and the storage and bandwidth bills keep growing. How do we make each record smaller?
    - We hand-pack structs into bytes for speed, and every language needs its own parser. Is there a standard encoding that is as quick?
  criteria:
    Efficiency: How small and quick to encode and decode are the messages?
    Evolution: How safely can fields be added and removed?
    Debuggability: How easily can a person inspect a message?
    Language support: How good are the libraries on all our platforms?
  options:
    - name: JSON
      aliases: [JSON Schema, plain JSON]
      what: A text format of objects and arrays that nearly every platform reads.
      fits: Interoperability and easy debugging matter more than size.
      misfits: Volume is high, or binary data and exact numeric types are needed.
    - name: Protocol Buffers (Protobuf)
      aliases: [Protocol Buffers, Protobuf, proto3]
      what: A compact binary format with numbered fields and code generated from a schema.
      fits: Services in several languages need small messages and contracts that evolve safely.
      misfits: People must read payloads directly, or a code generation step is unwelcome.
    - name: Apache Avro
      aliases: [Avro]
      what: A binary format whose reader resolves the writer's schema against its own.
      fits: Events flow through Kafka into data pipelines with a schema registry.
      misfits: Consumers cannot easily obtain the writer's schema, or use languages with weak libraries.
    - name: MessagePack or CBOR
      aliases: [MessagePack, msgpack, CBOR]
      what: Self-describing binary encodings of data shaped like JSON.
      fits: Smaller messages and raw bytes are wanted without managing schemas.
      misfits: Contracts must be enforced, or the gain over compressed JSON is slight.
    - name: FlatBuffers or Cap'n Proto
      aliases: [FlatBuffers, Cap'n Proto, zero-copy serialisation]
      what: Binary layouts that are read in place without a parsing step.
      fits: Games, trading or embedded software cannot afford decoding and allocation.
      misfits: Ordinary services would gain little for the awkward APIs and larger messages.
    - name: XML
      aliases: [XSD, XML Schema]
      what: A text markup format with namespaces, rich schemas and signatures.
      fits: An industry standard or enterprise partner prescribes it.
      misfits: Size, parsing speed or developer convenience matter.
  must_haves:
    - says:
        - Messages are human-readable without tools
        - Payloads must be plain text
        - Support staff cannot run a decoder just to look at a payload
        - Engineers must read messages straight from the logs or the queue console
      cues: [human-readable, human readable, plain text, readable, decoder, from the logs]
      fails: [Protocol Buffers (Protobuf), Apache Avro, MessagePack or CBOR, FlatBuffers or Cap'n Proto]
    - says:
        - Messages use a compact binary encoding
        - Payload size must be minimal because bandwidth is scarce
        - We cannot afford to send field names as text over a metered link
        - Each reading must fit in a few dozen bytes
      cues: [compact, binary, bandwidth, payload size, metered, dozen bytes]
      fails: [JSON, XML]
    - says:
        - Every message conforms to an enforced schema
        - We need strongly typed contracts
        - A producer may not send a field of the wrong type
        - Both sides must be checked against one formal definition
      cues: [enforced, strongly typed, strict schema, typed contract, wrong type, formal definition]
      depends: [JSON, MessagePack or CBOR, XML]
    - says:
        - Messages can be decoded without a schema
        - The format must be self-describing
        - Readers cannot be given definition files or reach a registry
        - A generic tool must be able to parse any message from its bytes alone
      cues: [self-describing, without a schema, schemaless, schema-less, definition files, generic tool]
      fails: [Protocol Buffers (Protobuf), FlatBuffers or Cap'n Proto]
      depends: [Apache Avro]
    - says:
        - There must be no code generation step
        - Teams have refused to add a schema compiler to their builds
        - Messages must be usable from scripts without generated classes
      cues: [code generation, codegen, compiler, generated class]
      fails: [FlatBuffers or Cap'n Proto]
      depends: [Protocol Buffers (Protobuf)]
    - says:
        - Rules for schema evolution must be built into the format
        - We cannot rely on convention to keep old readers working
        - The format itself must define backward and forward compatibility
      cues: [evolution, old readers, forward compat, backward]
      fails: [MessagePack or CBOR]
      depends: [JSON, XML]

- topic: Event schema evolution
  type: integration_pattern
  asks:
    - How should event schemas be versioned and evolved?
    - A producer renamed a field and broke three consumers; how do we change messages safely?
    - Compatibility policy for published event contracts
    - How does new code read old events after their structure has changed?
    - Somebody changed a number to a string in a Kafka message and downstream jobs crashed overnight. How do we stop that happening again?
    - Replaying last year's events fails because they lack fields that today's classes require. How should we deal with the old shapes?
    - Adding a field to a message means deploying the producer and all its consumers at the same moment. How can they upgrade separately?
    - We have OrderCreated, OrderCreatedV2 and OrderCreatedNew, and nobody knows which may be dropped. What should the rules be?
    - We need to restructure an event but do not know which teams read it. How do we make the change safely?
  criteria:
    Consumer safety: How surely is an incompatible change stopped before it does harm?
    Freedom to change: How well does it allow a real restructuring?
    History: How easily can old stored events still be read?
    Overhead: How little tooling and duplicate code does it need?
  options:
    - name: Schema registry with compatibility rules
      aliases: [schema registry, Confluent Schema Registry, Apicurio, Glue Schema Registry]
      what: A central service stores each schema and refuses versions that break the chosen compatibility rule.
      fits: Many teams produce and consume events and need automatic enforcement.
      misfits: There are few consumers, or another runtime dependency is unwelcome.
    - name: Additive changes with tolerant readers
      aliases: [tolerant reader, additive-only changes, weak schema]
      what: By convention producers only add optional fields and consumers ignore what they do not know.
      fits: A few cooperating teams make small changes.
      misfits: Discipline alone is not trusted, or fields must change meaning.
    - name: Versioned event types (dual publishing)
      aliases: [Versioned event types published in parallel, versioned topics, dual publishing, new topic per version]
      what: A breaking change becomes a new type or topic, emitted beside the old until consumers move.
      fits: Restructuring is occasional and consumers migrate at their own pace.
      misfits: Changes are frequent, so duplicates multiply and old versions never retire.
    - name: Upcasting on read
      aliases: [upcasters, upcasting]
      what: Readers convert each older event to the current shape as they load it.
      fits: An event store keeps history for ever and one application reads it.
      misfits: Many independent consumers would each need the converters before producers can change.
    - name: Shared schema repository checked in CI
      aliases: [schemas in Git, buf breaking, contract repository]
      what: Schemas live in version control, where the build rejects incompatible edits.
      fits: Teams want review and enforcement without a service to run.
      misfits: Producers can bypass the build, or consumers must discover schemas at runtime.
    - name: Rewrite the stored events
      aliases: [copy and transform, copy and replace, stream migration]
      what: History is converted into a new stream, and everyone switches to it.
      fits: The old model is badly wrong and all readers can move together.
      misfits: The log is an audit record or too large to rewrite.
  must_haves:
    - says:
        - Incompatible changes are rejected automatically
        - Compatibility must be enforced by tooling
        - We cannot rely on reviewers to notice a change that breaks consumers
        - Tooling must stop a bad schema before it reaches production
      cues: [automatic, enforce, rejected, blocked, tooling, reviewers]
      fails: [Additive changes with tolerant readers]
      depends: [Versioned event types (dual publishing), Upcasting on read, Rewrite the stored events]
    - says:
        - Stored events are never modified
        - The event log must remain immutable
        - Compliance forbids altering anything that is already in the log
        - Past events must stay byte for byte as they were written
      cues: [immutable, never modified, append-only, audit, altering, byte for byte]
      fails: [Rewrite the stored events]
    - says:
        - Producers and consumers upgrade in any order
        - No coordinated deployment may be needed
        - We cannot make a dozen teams deploy on the same day
        - Each consumer moves to a new schema on its own schedule
      cues: [any order, coordinated, lockstep, independently, same day, own schedule]
      fails: [Rewrite the stored events]
      depends: [Upcasting on read]
    - says:
        - We must be able to make breaking changes to an event
        - Fields can be restructured or change type
        - We cannot carry obsolete fields for ever
        - Required fields will have to be removed or given a new meaning
      cues: [breaking, restructur, change type, rename, obsolete, removed, new meaning]
      fails: [Additive changes with tolerant readers]
      depends: [Schema registry with compatibility rules, Shared schema repository checked in CI]
    - says:
        - No additional runtime service may be introduced
        - Publishing may not depend on a schema server being up
        - We have nobody to operate another piece of infrastructure
      cues: [runtime, schema server, infrastructure, another service]
      fails: [Schema registry with compatibility rules]
    - says:
        - Each event is published only once, in one version
        - Producers cannot emit old and new formats side by side
        - We cannot double our topics and storage during a migration
      cues: [only once, side by side, double, dual]
      fails: [Versioned event types (dual publishing)]
    - says:
        - Existing consumers must keep working with no code change
        - We cannot ship conversion code to outside subscribers
        - Some readers belong to partners and will never be updated
      cues: [no code change, conversion code, never be updated, existing consumers]
      fails: [Upcasting on read, Rewrite the stored events]

- topic: Event payload style
  type: integration_pattern
  asks:
    - Should events be thin notifications or carry the full state?
    - How much data goes in a message, just the ID or the whole record?
    - Fat versus thin event payloads
    - Consumers call back for details after every event; what should the event contain?
    - Each message holds only an ID, so ten subscribers immediately hit our API to fetch the same record. Should we include more?
    - We publish the whole customer record on every change, so personal details reach services that never need them. What should be in it?
    - Some messages exceed the broker's size limit because the entire document is embedded. What should we send instead?
    - Subscribers are told that something was updated but cannot see which field changed or its previous value. What should the message carry?
    - By the time a listener looks up the record mentioned in an event, it has changed again. Should the data travel with the event?
  criteria:
    Consumer autonomy: How well can consumers act without calling the producer?
    Small contract: How little of the producer's model becomes a public commitment?
    Data protection: How well does it limit the spread of sensitive data?
    Robustness: How well does it tolerate missed or reordered messages?
  options:
    - name: Thin notification events
      aliases: [event notification, thin events, ID-only events]
      what: The event names what changed, and consumers fetch the details from its owner.
      fits: Data is sensitive or large and consumers want only its latest state.
      misfits: Callbacks would overload the producer or tie consumers to its availability.
    - name: Event-carried state transfer (fat events)
      aliases: [Event-carried state transfer, fat events, full-state events, snapshot events, ECST]
      what: Each event holds the entity's whole current state.
      fits: Consumers keep their own copies and must work when the producer is down.
      misfits: Records are large or personal, or the wide schema would be hard to change.
    - name: Delta events (changed fields only)
      aliases: [Delta events with the changed facts, delta events, fine-grained domain events, change-only events]
      what: Each event states one business occurrence and only the values that it altered.
      fits: Consumers care why something changed and process events in order.
      misfits: Consumers need whole records, or may miss an event and drift.
    - name: Claim check
      aliases: [claim-check pattern, payload in object storage, reference-based messaging]
      what: The payload is stored elsewhere and the message carries a reference to it.
      fits: Documents or images exceed the broker's size limit.
      misfits: Payloads are small, so the extra fetch and clean-up are needless.
    - name: Before and after images
      aliases: [old and new state, CDC envelope]
      what: Each event holds the record as it was and as it now is.
      fits: Stateless consumers must detect particular transitions or adjust aggregates.
      misfits: Message size matters, or internal row structure should stay hidden.
  must_haves:
    - says:
        - Consumers never call back to the producer
        - Events must be self-contained
        - The source service cannot take a lookup from every subscriber for every event
        - Subscribers must have all that they need in the message itself
      cues: [call back, callback, self-contained, is down, lookup, message itself]
      fails: [Thin notification events]
      depends: [Delta events (changed fields only), Claim check]
    - says:
        - No personal data may be put on the broker
        - Events must not contain PII
        - Names and addresses may not sit in a log that we cannot erase
        - Customer details are available only through the access-controlled API
      cues: [personal data, PII, sensitive, GDPR, erase, addresses, customer details]
      fails: [Event-carried state transfer (fat events), Before and after images]
      depends: [Delta events (changed fields only)]
    - says:
        - It must handle records larger than the broker's size limit
        - Payloads can be many megabytes
        - The queue refuses any message over 256 KB, and our documents are bigger
        - Some records come with scans and attachments of many megabytes
      cues: [size limit, megabytes, large payload, larger than, KB, attachments]
      fails: [Event-carried state transfer (fat events), Before and after images]
      depends: [Delta events (changed fields only)]
    - says:
        - Consumers see the values as they were at the time of the event
        - Every intermediate state must be observable
        - A late consumer may not read a newer state than the event describes
        - Billing must use the price that applied when the order was placed
      cues: [at the time, intermediate, point in time, historical, newer state, applied when]
      fails: [Thin notification events]
    - says:
        - The latest event alone must be enough to rebuild a record
        - Consumers cannot be required to have seen every earlier event
        - Topics are compacted, so only the last message for each key is kept
      cues: [latest event, earlier event, compact, missed event]
      fails: [Delta events (changed fields only)]
      depends: [Thin notification events]
    - says:
        - Consumers must need nothing but the broker
        - Subscribers cannot be given access to our object storage
        - The message bus is the only link between the two networks
      cues: [nothing but the broker, object storage, only link, bucket]
      fails: [Claim check, Thin notification events]

- topic: Publishing events with a database write
  type: integration_pattern
  asks:
    - How do we update the database and publish an event atomically?
    - Sometimes the order is saved but the message is never sent; how do we stop that?
    - Transactional outbox for reliable event publishing
    - How do we solve the dual-write problem between our database and the broker?
    - The pod died between the commit and the Kafka send, so the row exists but nobody downstream was told. How do we close that gap?
    - We sent the message and then the transaction rolled back, so consumers acted on a record that never existed. How do we tie the two together?
    - When RabbitMQ is briefly unavailable we save anyway, and later run a script to find what was never announced. What is the reliable way?
    - Listeners sometimes receive the created event before the insert has committed and cannot find the row. When and how should we send it?
    - Our handler calls save and then publish, with a try/catch and a hopeful comment. How do we guarantee both or neither?
  criteria:
    Atomicity: How surely is an event published if and only if the change commits?
    Latency: How soon after the commit is the event out?
    Operability: How few moving parts must be run?
    Contract control: How freely can we shape events apart from our tables?
  options:
    - name: Transactional outbox
      aliases: [outbox pattern, outbox table, polling publisher]
      what: The event is inserted in the same transaction as the change, and a relay sends it afterwards.
      fits: The database has transactions and events must be both reliable and deliberately designed.
      misfits: The writing code cannot be changed, or the extra writes and relay are too much load.
    - name: Change data capture (Debezium)
      aliases: [Change data capture, CDC, Debezium, transaction log tailing, DynamoDB Streams]
      what: A connector turns committed changes in the database's log into messages.
      fits: Every write must be captured, including those of code that we cannot alter.
      misfits: Events should express business intent, or nobody can operate the connector.
    - name: Dual write (publish after commit)
      aliases: [Publish directly after commit, dual write, best-effort publishing, after-commit hook]
      what: The application commits and then sends the message as a separate step.
      fits: An occasional missing event is harmless or repaired by reconciliation.
      misfits: A crash between the two steps would lose an event that matters.
      is_pitfall: true
    - name: Event sourcing
      aliases: [event store subscriptions]
      what: The event is the only thing written, and subscribers read it from the store.
      fits: The domain already benefits from keeping its history as events.
      misfits: Reliable publishing is the only motive for changing the whole persistence model.
    - name: Two-phase commit (XA)
      aliases: [Two-phase commit, 2PC, XA transactions, JTA]
      what: A coordinator commits the database and the broker in one distributed transaction.
      fits: Both support XA and an application server already manages it.
      misfits: The broker lacks XA, as most cloud ones do, or blocking on the coordinator is unacceptable.
      is_pitfall: true
    - name: Listen to yourself (publish first)
      aliases: [Publish first and consume own event, listen to yourself, broker-first write]
      what: The service writes only to the broker and updates its database when the event comes back.
      fits: Writes must be accepted quickly and need little validation against current state.
      misfits: Callers must read their own writes, or the database may reject the change.
  must_haves:
    - says:
        - No event is lost if the process crashes after committing
        - Every committed change is published at least once
        - We may never save an order without its message eventually going out
        - Every committed change must reach downstream systems, even if the pod is killed
      cues: [lost, lose, crash, at least once, at-least-once, guarantee, killed, every committed]
      fails: [Dual write (publish after commit)]
    - says:
        - Writes succeed while the broker is down
        - A broker outage must not block saving
        - Checkout may not fail because the message bus is offline
        - Saving must depend on nothing but the database
      cues: [broker is down, broker outage, unavailable, offline, nothing but the database]
      fails: [Two-phase commit (XA), Listen to yourself (publish first)]
      depends: [Dual write (publish after commit)]
    - says:
        - The writing application cannot be modified
        - It must need no code changes
        - We cannot touch the vendor's source code or add tables to its schema
        - The rows are written by a packaged system that is frozen
      cues: [modif, code change, legacy, source code, packaged, frozen]
      fails: [Transactional outbox, Dual write (publish after commit), Event sourcing, Two-phase commit (XA), Listen to yourself (publish first)]
    - says:
        - Callers can read their own write immediately
        - The database must reflect the change when the request returns
        - The next screen may not show the old value after a save
        - The row must be in the database by the time that we respond
      cues: [own write, read-your, immediately, request returns, old value, after a save]
      fails: [Listen to yourself (publish first)]
      depends: [Event sourcing]
    - says:
        - We have no access to the database's transaction log
        - The DBAs have refused to enable logical replication
        - No connector may read the binlog or hold a replication slot
      cues: [transaction log, logical replication, binlog, replication slot, write-ahead]
      fails: [Change data capture (Debezium)]
    - says:
        - Events must express business intent and hide our tables
        - Consumers may not be coupled to our column names
        - We publish domain events rather than row changes
      cues: [business intent, domain event, column names, row changes]
      depends: [Change data capture (Debezium)]
    - says:
        - The existing tables must remain the source of truth
        - We cannot rewrite how the service stores its data
        - Current state stays in ordinary relational rows
      cues: [source of truth, rewrite, existing tables, relational rows]
      fails: [Event sourcing, Listen to yourself (publish first)]
    - says:
        - We cannot use distributed transactions
        - Our broker has no XA support
        - No transaction may span the database and the queue
      cues: [XA, distributed transaction, span]
      fails: [Two-phase commit (XA)]

- topic: Transactions across services
  type: integration_pattern
  asks:
    - How should we handle distributed transactions that span several services?
    - The payment goes through but reserving stock fails; how do we undo the earlier steps?
    - Saga orchestration versus choreography
    - How do we keep a multi-step business operation consistent when each service has its own database?
    - A booking touches three services, and when the third refuses, support reverses the first two by hand. How should that be handled?
    - Before we split the monolith, one rollback undid everything; now a failure leaves orders half done in several databases. What replaces it?
    - Money leaves an account in one service and sometimes never arrives in the other. How do we make it all or nothing?
    - Sign-up creates records in billing, accounts and provisioning, and a failure midway leaves orphans. Who should coordinate the clean-up?
    - Stock stays held for ever when the payment service declines, because nothing tells inventory to release it. How do we keep them consistent?
  criteria:
    Consistency: How well does it prevent or repair half-finished operations?
    Visibility: How easily can we see where an operation stands and why it failed?
    Availability: How well does it proceed when a participant is slow or down?
    Simplicity: How little coordination and compensation code does it need?
  options:
    - name: Orchestrated saga
      aliases: [saga orchestration, orchestration, process manager, saga orchestrator]
      what: A coordinator calls each step in turn and runs compensating actions when one fails.
      fits: The flow has many steps, branches or timeouts, and its status must be visible.
      misfits: The flow is trivial, or intermediate states must never be seen.
    - name: Choreographed saga
      aliases: [saga choreography, choreography, event-based saga]
      what: Each service reacts to the previous one's event and compensates on failure events.
      fits: There are few steps and teams want no central owner of the flow.
      misfits: The flow grows until nobody can follow or safely change it.
    - name: Two-phase commit (2PC, XA)
      aliases: [Two-phase commit, 2PC, XA transactions]
      what: A coordinator has all participants prepare, then tells them all to commit or abort.
      fits: A few nearby databases support the protocol and atomicity is essential.
      misfits: Participants are HTTP APIs, or locks held during a failure would halt the system.
      is_pitfall: true
    - name: Merge into one local transaction
      aliases: [merge the services, single database transaction, redraw the boundaries]
      what: Data that must change together moves into one service and one database.
      fits: We own the participants and they nearly always change together.
      misfits: Participants belong to other teams or companies.
    - name: Try-confirm-cancel (TCC reservations)
      aliases: [Reserve then confirm, try-confirm-cancel, TCC, reservation pattern]
      what: Each participant first places an expiring hold, and all holds are then confirmed or released.
      fits: Seats, stock or funds must not be oversold or visibly taken back.
      misfits: Participants offer no way to hold a resource.
    - name: Retry with periodic reconciliation
      aliases: [reconciliation job, forward recovery]
      what: Steps are retried until they succeed, and a job finds and repairs remaining mismatches.
      fits: Later steps rarely fail for business reasons and late correction is acceptable.
      misfits: Inconsistency harms customers before the job finds it.
  must_haves:
    - says:
        - All changes commit atomically or not at all
        - Eventual consistency is not acceptable
        - Nobody may ever see the debit without the matching credit
        - Auditors will not accept a half-finished state that is undone later
      cues: [atomic, ACID, eventual, all or nothing, strong consistency, half-finished, debit, intermediate state]
      fails: [Orchestrated saga, Choreographed saga, Retry with periodic reconciliation]
      depends: [Try-confirm-cancel (TCC reservations)]
    - says:
        - It must include third-party APIs that we do not control
        - One step is an external payment provider
        - We cannot enlist the payment gateway in our transactions
        - One step is a call to a carrier's REST API
      cues: [third-party, third party, external, provider, payment gateway, carrier, enlist]
      fails: ['Two-phase commit (2PC, XA)', Merge into one local transaction]
      depends: [Try-confirm-cancel (TCC reservations)]
    - says:
        - There is no central coordinator
        - No single orchestrator may control the services
        - No single service may direct the others
        - Each team's service decides for itself how to react to events
      cues: [coordinator, orchestrator, central, decentral, single service, direct the]
      fails: [Orchestrated saga, 'Two-phase commit (2PC, XA)', Try-confirm-cancel (TCC reservations)]
    - says:
        - The status of each operation is visible in one place
        - Support can see which step an order is stuck at
        - Support cannot piece an order's progress together from five services' logs
        - Operators must look up where any booking has got to
      cues: [status, one place, stuck, which step, progress, piece]
      depends: [Choreographed saga, Retry with periodic reconciliation]
    - says:
        - Each service keeps its own database and deployment
        - We cannot merge services that belong to different teams
        - The services may not share a data store
      cues: [own database, merge, share a, database per service]
      fails: [Merge into one local transaction]
    - says:
        - No locks may be held across services
        - Our data stores do not support XA or prepared transactions
        - A slow participant must not block the others
      cues: [lock, XA, prepared transaction, block the]
      fails: ['Two-phase commit (2PC, XA)']
    - says:
        - The whole flow must be defined in one place
        - We cannot have the process scattered over many event handlers
        - One component must own the order of steps and their compensation
      cues: [defined in one, scattered, order of steps, explicit]
      fails: [Choreographed saga]

- topic: Workflow engine
  type: technology_selection
  asks:
    - Which workflow engine should orchestrate our long-running business processes?
    - A process has many steps, waits days for approval and must carry on after restarts; what should run it?
    - Adopt a durable execution platform
    - Do we need a BPMN engine or can we track multi-step processes in our own database?
    - Onboarding is a tangle of cron jobs, queues and flag columns, and nobody can see at which step a case is stuck. What should drive it?
    - We need to send a request, wait up to two weeks for a signature, remind and then escalate. What should keep track?
    - A deploy kills our twenty-step provisioning script halfway and it cannot resume from where it stopped. What should we run it on?
    - Analysts draw approval flows in Visio and want the diagram to be what really executes, with task lists for staff. Which tool does that?
    - Our home-made orchestrator has grown timers, retries and a history table, and only one person understands it. What could replace it?
  criteria:
    Durability: How reliably do processes resume, retry and wait through failures?
    Developer experience: How easily are workflows written, tested and changed?
    Visibility: How well can people see and repair running processes?
    Operability: How little does it cost to run?
  options:
    - name: Temporal
      aliases: [Temporal Cloud, Temporal.io]
      what: Workflows are ordinary code whose progress is recorded and replayed after failure.
      fits: Developers own complex, long-lived processes and want them in their usual language.
      misfits: Flows are simple, or the cluster and the rules of deterministic code are too much to take on.
      hosting: either
      vendor: Temporal Technologies
      licence: open-source
      can: [workflows as code, durable timers, retries, signals]
    - name: BPMN engine (Camunda or Flowable)
      aliases: [Camunda, Zeebe, Flowable, BPMN]
      what: An engine executes standard process diagrams, including tasks assigned to people.
      fits: Analysts and developers share the model, and approvals are central to it.
      misfits: Only developers touch the flows, or licensing and a large platform are hard to justify.
      hosting: either
      can: [BPMN, human tasks, durable timers, decision tables]
    - name: Database state machine with a job queue
      aliases: [State table with a job queue, home-grown orchestration, custom state machine, database-backed workflow]
      what: Our own code stores each process's state in the database and advances it with background jobs.
      fits: There are a few short, stable flows and no appetite for a new platform.
      misfits: Timers, versioning and repair tools grow into an engine that we must maintain.
    - name: AWS Step Functions
      aliases: [Step Functions]
      what: Managed state machines call AWS services and wait for callbacks.
      fits: The steps are Lambda functions or other AWS services.
      misfits: Logic is intricate or must be portable, or transitions are so many that charges mount.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [visual designer, durable timers, retries, callbacks]
    - name: Azure Durable Functions
      aliases: [Durable Task Scheduler, Azure Durable Task]
      what: Orchestrator functions written in code are checkpointed and replayed by the Functions runtime.
      fits: The team already builds on Azure Functions.
      misfits: Workflows must be portable or modelled by analysts.
      hosting: managed
      vendor: Microsoft
      needs: [Azure]
      can: [workflows as code, durable timers, fan-out]
    - name: Google Cloud Workflows
      aliases: [GCP Workflows]
      what: A managed service runs declared sequences of HTTP and Google Cloud calls.
      fits: The team is on Google Cloud and chains a modest number of services.
      misfits: Logic or data outgrows what YAML definitions and their limits allow.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [retries, callbacks, durable timers]
    - name: Lightweight durable functions (Inngest or Restate)
      aliases: [Inngest, Restate, DBOS, Trigger.dev]
      what: A small runtime or library records each step of a function so that it can resume.
      fits: A product team wants durable steps with little infrastructure.
      misfits: The organisation needs a long track record or SDKs in many languages.
      hosting: either
      can: [workflows as code, durable timers, retries]
  must_haves:
    - says:
        - Processes are modelled in BPMN
        - Business analysts edit the process as a standard diagram
        - The business will not accept processes that only developers can read
        - Process owners draw the flows in standard notation, and those drawings are what runs
      cues: [BPMN, analyst, diagram, notation, process owners, draw]
      fails: [Temporal, Database state machine with a job queue, AWS Step Functions, Azure Durable Functions, Google Cloud Workflows, Lightweight durable functions (Inngest or Restate)]
    - says:
        - Workflows are written in a general-purpose language
        - We want workflows as ordinary code rather than a DSL
        - Developers have refused to express logic in XML, JSON or YAML definitions
        - Flows must be normal Go or TypeScript with unit tests
      cues: [as code, ordinary code, general-purpose, DSL, programming language, YAML, unit test]
      fails: [BPMN engine (Camunda or Flowable), AWS Step Functions, Google Cloud Workflows]
    - says:
        - A built-in console shows every running process
        - Operators can inspect execution history out of the box
        - We cannot build our own admin screens for finding stuck cases
        - Operators must see and retry any failed step from a ready-made UI
      cues: [console, dashboard, execution history, inspect, admin screen, stuck, operators]
      fails: [Database state machine with a job queue]
      depends: [Azure Durable Functions]
    - says:
        - It provides task lists for human approvals
        - People claim and complete tasks from an inbox
        - We cannot build our own screens for assigning and claiming reviews
        - Case workers need a queue of forms awaiting their sign-off
      cues: [task list, tasklist, inbox, human task, sign-off, case worker, claiming]
      depends: [Temporal, Database state machine with a job queue, AWS Step Functions, Azure Durable Functions, Google Cloud Workflows, Lightweight durable functions (Inngest or Restate)]
    - says:
        - It must need nothing beyond our application and its database
        - We cannot add an orchestration cluster or an outside service
        - The engine has to run as a library inside our own process
      cues: [nothing beyond, cluster, as a library, embedded, new infrastructure]
      fails: [Temporal, AWS Step Functions, Google Cloud Workflows, Azure Durable Functions]
      depends: [BPMN engine (Camunda or Flowable), Lightweight durable functions (Inngest or Restate)]
    - says:
        - Durable timers and retries must come built in
        - We will not write and maintain our own engine
        - Waiting for weeks and resuming after a crash must work out of the box
      cues: [timers, own engine, out of the box, home-grown]
      fails: [Database state machine with a job queue]

- topic: IoT device protocol
  type: integration_pattern
  asks:
    - Which protocol should IoT devices use to talk to the backend?
    - How do thousands of battery-powered sensors on poor connections send readings and receive commands?
    - MQTT versus HTTP for device telemetry
    - How should machines and embedded hardware in the field connect to the cloud?
    - Our sensors open a fresh TLS connection to post each reading, and batteries die within weeks. How should they report?
    - Units sit behind NAT on mobile networks, so we cannot reach them to send a command. How should they stay connected?
    - We pay for every kilobyte on the SIM cards, and HTTP headers are larger than the measurements. What should the devices speak?
    - Our ESP32 firmware uses a home-made format over raw TCP sockets and loses readings when the link drops. Which standard should we adopt?
    - We need to collect values from PLCs on the shop floor and meters miles from any Wi-Fi. How should they talk to us?
  criteria:
    Footprint: How little power, memory and bandwidth does a device need?
    Poor networks: How well does it deliver over slow or intermittent links?
    Commands: How promptly can the backend reach a device?
    Ecosystem: How well do our hardware and platform support it?
  options:
    - name: MQTT
      aliases: [Mosquitto, EMQX, HiveMQ, AWS IoT Core, Sparkplug]
      what: Devices keep a light connection to a broker and publish or subscribe to topics.
      fits: Many devices send frequent readings and receive commands over unreliable networks.
      misfits: Devices sleep nearly always and cannot afford TCP, or nobody can run a broker.
    - name: HTTPS requests
      aliases: [HTTP, HTTPS, REST]
      what: Devices post readings to an ordinary web API and poll for instructions.
      fits: Devices have mains power, report rarely and sit behind strict firewalls.
      misfits: Data or battery is scarce, or commands must arrive promptly.
    - name: CoAP
      aliases: [Constrained Application Protocol, LwM2M]
      what: A compact request and response protocol runs over UDP, with optional confirmation.
      fits: Tiny, sleeping devices use narrowband cellular or mesh networks.
      misfits: Networks block UDP, or the cloud platform needs a gateway to accept it.
    - name: AMQP
      aliases: [Advanced Message Queuing Protocol]
      what: A full messaging protocol offers acknowledgements, flow control and multiplexed links.
      fits: Capable gateways forward traffic for many devices to enterprise brokers.
      misfits: It must run on small microcontrollers.
    - name: WebSockets
      aliases: [WebSocket]
      what: Devices hold a two-way connection to a web server and use our own message format.
      fits: Powered devices such as chargers or kiosks need interactive control through web ports.
      misfits: We would have to invent acknowledgements, sessions and offline delivery.
    - name: OPC UA
      aliases: [OPC Unified Architecture]
      what: An industrial standard combines secure transport with typed models of equipment.
      fits: Factory controllers and supervisory systems from several makers must interoperate.
      misfits: Devices are small, battery-powered or spread over the public internet.
    - name: LoRaWAN
      aliases: [LoRa, The Things Stack]
      what: A long-range radio network carries tiny messages through gateways to a network server.
      fits: Remote sensors must last years on a battery and report occasionally.
      misfits: Messages are large or frequent, or commands must arrive at once.
  must_haves:
    - says:
        - The backend can send a command to a device at any moment
        - Commands are pushed without polling
        - We cannot wait for a device's next check-in to unlock it
        - The server must be able to shut a valve within a second
      cues: [command, push, downlink, remote control, check-in, unlock, valve]
      fails: [HTTPS requests]
      depends: [CoAP, LoRaWAN]
    - says:
        - Devices run for years on a battery
        - It must fit constrained low-power microcontrollers
        - Nobody can visit the sensors to recharge them
        - Each unit has a coin cell and a few kilobytes of memory
      cues: [battery, low-power, low power, microcontroller, constrained, coin cell, recharge, kilobytes]
      fails: [AMQP, WebSockets, OPC UA]
      depends: [HTTPS requests, MQTT]
    - says:
        - It must pass firewalls that allow only outbound HTTPS
        - Only TCP port 443 is open
        - Customers' IT departments will not open ports or allow UDP
        - Sites let out nothing but web traffic
      cues: [firewall, '443', outbound, proxy, UDP, open ports, web traffic]
      fails: [CoAP]
      depends: [MQTT, AMQP, OPC UA, LoRaWAN]
    - says:
        - Devices send images or high-frequency data
        - It must carry large payloads
        - We cannot squeeze our readings into a few bytes an hour
        - Each machine uploads photos and vibration samples all day
      cues: [images, high-frequency, large payload, video, megabytes, photos, vibration, samples]
      fails: [LoRaWAN]
      depends: [CoAP]
    - says:
        - Devices cannot keep a TCP connection
        - The modem's data plan carries only UDP datagrams
        - The firmware has no room for a TCP stack
      cues: [TCP, datagram, only UDP]
      fails: [MQTT, HTTPS requests, AMQP, WebSockets]
      depends: [OPC UA]
    - says:
        - We cannot run or rent a message broker
        - Devices must talk straight to our existing web back end
        - The server side is stateless functions with no persistent connections
      cues: [broker, stateless, web back end, persistent connection]
      fails: [MQTT, AMQP]
      depends: [WebSockets, CoAP, OPC UA, LoRaWAN]
    - says:
        - The protocol must queue and redeliver messages for offline devices
        - We cannot write our own acknowledgements and session handling
        - Commands sent during a loss of signal must arrive on reconnection
      cues: [offline, redeliver, reconnect, QoS, acknowledg]
      fails: [HTTPS requests, WebSockets]
      depends: [CoAP, OPC UA, LoRaWAN]
