- topic: Message broker
  type: technology_selection
  asks:
    - Which message broker should carry events between our services?
    - What do we use as our event bus or streaming platform?
    - Which queue should sit between the services that publish messages and those that consume them?
    - How do several systems each get told when something happens?
    - After each order we call five services over HTTP, and the update is lost if one is down. What should sit between them?
    - Other systems poll a database table every few seconds to learn what is new. What should carry those events instead?
    - Our RabbitMQ queues back up at peak, and new consumers cannot replay last week's messages. What should we move to?
    - We use Redis pub/sub, and subscribers miss whatever was sent while they restarted. What would deliver it reliably?
    - Running Kafka takes half an engineer's time for a few thousand messages a day. Is there something simpler?
  criteria:
    Delivery guarantees: How well does it keep messages in order and safe from loss?
    Operability: How little work is it to run and monitor?
    Throughput: How well does it cope with our volume as it grows?
    Ecosystem: How good are its clients and connectors for our stack?
  options:
    - name: Apache Kafka
      aliases: [Kafka, Amazon MSK, Confluent Cloud, Redpanda]
      what: A partitioned, replicated log that each consumer group reads at its own position.
      fits: Many consumers need the same events, in order for each key, with replay and high volume.
      misfits: A small team has to run it alone, or each message needs its own routing and retries.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [replay, ordering by key, fan-out, long retention]
    - name: RabbitMQ
      aliases: [AMQP broker, Amazon MQ for RabbitMQ, CloudAMQP]
      what: A broker that routes messages through exchanges to queues, and tracks each acknowledgement.
      fits: Work must be routed flexibly and retried message by message, at moderate volume.
      misfits: A long history must be kept and read again; only its stream queues do that.
      hosting: either
      vendor: Broadcom
      licence: open-source
      can: [routing, priorities, dead-letter queues, fan-out]
    - name: Amazon SQS with SNS
      aliases: [SQS, SNS, Amazon Simple Queue Service]
      what: Managed queues, fed by topics that copy each message to every subscribing queue.
      fits: The team is on AWS and wants queues and fan-out with nothing to operate.
      misfits: Consumers must read past events again, since a queue deletes a message once it is handled.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [fan-out, dead-letter queues, ordering by key]
    - name: Amazon Kinesis Data Streams
      aliases: [Kinesis]
      what: A managed, sharded log whose records stay readable for a set time.
      fits: The team is on AWS and needs ordered streams with replay but no cluster to run.
      misfits: Messages need routing or retries one by one, or there are many readers of each shard.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [replay, ordering by key, fan-out]
    - name: NATS JetStream
      aliases: [NATS]
      what: A small messaging server with subjects, request and reply, and stored streams.
      fits: Low latency and a light footprint matter, including at the edge.
      misfits: The team depends on ready-made connectors and stream processing tools.
      hosting: either
      vendor: CNCF
      licence: open-source
      can: [replay, fan-out, request and reply]
    - name: Google Cloud Pub/Sub
      aliases: [Google Pub/Sub, GCP Pub/Sub]
      what: A managed, global service of topics and subscriptions.
      fits: The team is on Google Cloud and wants fan-out that scales without tuning.
      misfits: The system must run outside Google Cloud, or needs one order across all messages.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [replay, ordering by key, fan-out, dead-letter queues]
    - name: Azure Service Bus
      aliases: [Service Bus]
      what: Managed queues and topics with sessions, transactions and scheduled delivery.
      fits: The team is on Azure and its messages are commands or business workflows.
      misfits: Consumers must read past events again, or the volume is that of telemetry.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [fan-out, ordering by key, dead-letter queues, scheduled delivery]
    - name: Redis Streams
      aliases: [Valkey streams]
      what: An append-only structure in Redis, read by consumer groups.
      fits: Redis is already in use, and the volume and history fit in memory.
      misfits: No acknowledged message may be lost in a failover, or the history is large.
      hosting: either
      licence: open-source
      needs: [Redis]
      can: [replay, fan-out]
  must_haves:
    - says:
        - Consumers can replay events that they have already read
        - We must be able to reprocess last week's messages
        - A new subscriber can start from the beginning of the history
        - Messages may not be deleted once they have been consumed
        - After a bug fix we run the last thirty days of events through again
      cues: [replay, reprocess, rewind, re-read, reread, re-consume, been consumed, through again]
      fails: [Amazon SQS with SNS, Azure Service Bus]
      depends: [RabbitMQ]
    - says:
        - No acknowledged message is lost when a server or zone fails
        - Messages must be durable through a failover
        - We cannot afford to drop an event
        - A confirmed payment message may never vanish when a node dies
        - Every accepted message must be stored on more than one machine
      cues: [lose, lost, loss, durable, drop, vanish, node dies]
      fails: [Redis Streams]
    - says:
        - It must speak AMQP
        - Our existing clients only talk the AMQP protocol
        - We cannot change the partner systems, which connect over AMQP
        - The vendor's software publishes only to an AMQP endpoint
      cues: [AMQP]
      fails: [Apache Kafka, Amazon SQS with SNS, Amazon Kinesis Data Streams, NATS JetStream, Google Cloud Pub/Sub, Redis Streams]
    - says:
        - Urgent messages must overtake those that are waiting
        - The broker must support message priorities
        - A password reset may not wait behind a bulk mailing in the same queue
        - Important jobs must jump to the front of the queue
      cues: [priority, priorities, overtake, urgent, wait behind, jump]
      fails: [Apache Kafka, Amazon Kinesis Data Streams, NATS JetStream, Google Cloud Pub/Sub, Redis Streams]
      depends: [Amazon SQS with SNS, Azure Service Bus]
    - says:
        - Each message is acknowledged, retried and dead-lettered on its own
        - One bad message may not hold up those behind it
        - The broker itself must redeliver single failures and park them after several attempts
      cues: [dead-letter, dead letter, poison, hold up, redeliver, head-of-line]
      fails: [Amazon Kinesis Data Streams]
      depends: [Apache Kafka, NATS JetStream, Redis Streams]
    - says:
        - The broker must run on our own hardware with no internet connection
        - Messages may not leave the factory's network
        - Our sites are air-gapped
      cues: [air-gap, no internet, own hardware, not leave]
      fails: [Amazon SQS with SNS, Amazon Kinesis Data Streams, Google Cloud Pub/Sub, Azure Service Bus]
    - says:
        - It must work with Kafka clients and connectors
        - We cannot rewrite the producers that use the Kafka protocol
        - Our Kafka Connect and Kafka Streams jobs have to keep running unchanged
      cues: [Kafka client, Kafka protocol, Kafka Connect, Kafka Streams, Kafka API, Kafka-compatible]
      fails: [RabbitMQ, Amazon SQS with SNS, Amazon Kinesis Data Streams, NATS JetStream, Google Cloud Pub/Sub, Azure Service Bus, Redis Streams]
