- topic: Encryption of sensitive data at rest
  type: security_approach
  asks:
    - At which layer should we encrypt sensitive data at rest?
    - Is disk encryption enough, or do we need field-level encryption in the application?
    - How do we keep health records and bank details unreadable if somebody copies the database?
    - Encrypting personal data in stored columns
    - Anybody with a SQL prompt can read passport numbers in plain text. How should we protect those columns?
    - A database dump ended up on a laptop with every customer's details legible. How do we make a stolen copy useless?
    - We store customers' tokens for other services in an ordinary table. How do we scramble them yet still use them?
    - The auditor says encrypted volumes do not hide anything from our administrators, but we still need to search those fields. What do we do?
    - Users want assurance that even our own staff cannot read their stored notes. How far should we go?
  criteria:
    Threat coverage: How many of the likely routes to our data does it close?
    Queryability: How well can we still search, sort and join the data?
    Simplicity: How little code and key handling does it need?
    Performance: How little does it slow reads and writes?
  options:
    - name: Disk or transparent data encryption (TDE)
      aliases: [Storage-level or transparent encryption, disk encryption, volume encryption, TDE, transparent data encryption, server-side encryption]
      what: The disk or database engine encrypts files, and decrypts them for any authorised query.
      fits: The aim is to protect lost media and satisfy a baseline requirement without code changes.
      misfits: Administrators, injected queries and logical dumps still see everything in the clear.
    - name: Application-level field encryption (envelope encryption)
      aliases: [Field-level encryption in the application, application-level encryption, field-level encryption, envelope encryption, client-side field encryption]
      what: The application encrypts chosen fields before storing them, with keys held outside the database.
      fits: A few fields must stay secret from anyone who can read the database.
      misfits: Those fields need range or text search, and key rotation becomes the team's work.
    - name: Column encryption in the database (pgcrypto)
      aliases: [Column encryption with database functions, pgcrypto, column-level encryption]
      what: SQL functions encrypt and decrypt chosen columns inside the database server.
      fits: Several clients need the same protected columns with little application code.
      misfits: Keys and plain text pass through the server and can appear in its logs.
    - name: Tokenisation vault
      aliases: [tokenization, tokenisation, data privacy vault, Skyflow]
      what: Sensitive values move to a separate service, and other systems keep only meaningless tokens.
      fits: Many systems pass identifiers around but few need the real values.
      misfits: Each real read needs a call to another critical service.
    - name: End-to-end encryption
      aliases: [E2EE, zero-knowledge encryption]
      what: Users' devices encrypt the data with keys that our servers never hold.
      fits: The product promises that even its operator cannot read the content.
      misfits: Servers must search or process the content, or restore it after users lose their keys.
  must_haves:
    - says:
        - Database administrators cannot read the sensitive values
        - Somebody with full SQL access must see only ciphertext
        - Operations staff may not see national ID numbers when they query the tables
        - A database dump or superuser session shows only ciphertext for these columns
      cues: [administrator, DBA, SQL access, insider, superuser, dump, operations staff]
      fails: [Disk or transparent data encryption (TDE)]
      depends: [Column encryption in the database (pgcrypto)]
    - says:
        - The database can search and sort the protected fields
        - Range and text queries must keep working
        - We cannot give up LIKE filters and ORDER BY on those columns
        - Support finds customers by part of a name or a span of birth dates
      cues: [search, sort, range, queries, ORDER BY, filter, partial match, index]
      fails: [End-to-end encryption]
      depends: [Application-level field encryption (envelope encryption), Column encryption in the database (pgcrypto), Tokenisation vault]
    - says:
        - It needs no change to application code
        - Encryption must be transparent to existing software
        - We cannot modify the vendor's software that writes the data
        - Existing programs and their SQL carry on exactly as they are
      cues: [no change, code change, transparent, unmodified, modify, legacy, vendor's software]
      fails: [Application-level field encryption (envelope encryption), End-to-end encryption]
      depends: [Column encryption in the database (pgcrypto), Tokenisation vault]
    - says:
        - Our own servers can never read user content
        - Only the user holds the key
        - We may not be able to decrypt customers' messages, even under a court order
        - Decryption keys exist only on the users' devices
      cues: [zero-knowledge, end-to-end, only the user, never read, court order, subpoena, users' devices]
      fails: [Disk or transparent data encryption (TDE), Application-level field encryption (envelope encryption), Column encryption in the database (pgcrypto), Tokenisation vault]
    - says:
        - Keys and plain text never reach the database server
        - We may not pass encryption keys in SQL statements
        - Values are already encrypted when they are sent to the database
      cues: [SQL statement, query log, reach the database, already encrypted]
      fails: [Disk or transparent data encryption (TDE), Column encryption in the database (pgcrypto)]
    - says:
        - We can recover users' data when they lose their password or device
        - We cannot tell customers that a forgotten password means their files are gone
        - Our servers have to read the content to process it
      cues: [recover, forgotten password, lost device, read the content, server-side processing]
      fails: [End-to-end encryption]

- topic: Encryption key management
  type: security_approach
  asks:
    - Where should our encryption keys be generated, held and rotated?
    - Do we need customer-managed keys in a KMS or a hardware security module?
    - Who holds the master key that unlocks our data, and how can it be withdrawn?
    - Key custody and bring your own key (BYOK)
    - One AES key in a settings file encrypts everything and has never changed. Where should it be kept?
    - A large customer wants to supply their own key and cut off our access whenever they like. How do we support that?
    - Auditors ask who can use our decryption keys and when they were last rotated, and we cannot say. What do we need?
    - The regulator requires key material to stay inside FIPS-validated hardware. What are our choices?
    - If one engineer's copy of the master key is lost, our encrypted data is gone for good. How should we look after it?
  criteria:
    Control: How fully do we decide who may use each key?
    Assurance: How well are keys protected from extraction?
    Operability: How little work and risk of key loss does it bring?
    Cost: How affordable is it for our number of keys and operations?
  options:
    - name: Customer-managed keys in a cloud KMS
      aliases: [AWS KMS, Azure Key Vault keys, Google Cloud KMS, CMEK, customer-managed keys]
      what: The cloud's key service holds keys whose policies, rotation and deletion we control.
      fits: Auditors want control and a log of key use, without hardware to run.
      misfits: Keys must be beyond the provider's reach, or usable independently of that cloud.
      hosting: managed
      licence: proprietary
    - name: Provider-managed default keys
      aliases: [AWS-managed keys, platform-managed keys, default encryption, SSE-S3]
      what: Each cloud service encrypts with keys that the provider creates and rotates unseen.
      fits: Encryption is required but nobody asks for control of the keys.
      misfits: We cannot revoke the keys, set their policies or separate them by tenant.
      hosting: managed
    - name: Dedicated hardware security module (HSM)
      aliases: [Dedicated hardware security module, HSM, CloudHSM, Azure Managed HSM, Thales Luna]
      what: Single-tenant, tamper-resistant hardware holds the keys and performs operations with them.
      fits: Regulation demands sole custody, as for payment or certificate authority keys.
      misfits: It is expensive and needs specialist procedures for clustering, backup and recovery.
      hosting: either
    - name: Vault transit engine
      aliases: [Vault Transit, HashiCorp Vault, OpenBao]
      what: A secrets server encrypts and signs on request without releasing its keys.
      fits: One key service must work across clouds and our own data centres.
      misfits: The team must run a critical cluster, and cloud storage services rarely use it directly.
      hosting: either
    - name: Hold your own key (HYOK, external key store)
      aliases: [External keys held by the customer, HYOK, hold your own key, external key store, external key manager, BYOK]
      what: Data keys are wrapped by a key that stays in the data owner's own key service.
      fits: Enterprise customers or sovereignty rules demand the power to cut off access.
      misfits: An outage or mistake at the key's owner makes the data unavailable.
    - name: Key in application configuration
      aliases: [key in an environment variable, application-held key, local keyring]
      what: The application loads a key as a secret and uses it in its own memory.
      fits: A small system encrypts a few fields and must run anywhere.
      misfits: Anyone who reads the configuration has the key for good, and its use is not logged.
      is_pitfall: true
  must_haves:
    - says:
        - Master keys never leave certified hardware
        - Keys must be protected by an HSM
        - Root keys may not exist in a file or in a server's memory
        - The regulator requires a validated, tamper-resistant module to hold the keys
      cues: [HSM, hardware, FIPS, tamper-resistant, non-exportable, validated]
      fails: [Key in application configuration]
      depends: [Provider-managed default keys, Customer-managed keys in a cloud KMS, Vault transit engine, 'Hold your own key (HYOK, external key store)']
    - says:
        - We can revoke a key and make its data unreadable
        - We must control the disabling and rotation of keys
        - We cannot use keys that we are unable to switch off ourselves
        - When a contract ends we delete that customer's key, and their data goes dark
      cues: [revok, revoc, disabl, destroy, switch off, kill switch, shred]
      fails: [Provider-managed default keys]
      depends: [Key in application configuration]
    - says:
        - The cloud provider must not hold the master keys
        - Keys stay in our sole custody
        - The regulator has refused to let our hosting company possess the key material
        - Root keys stay on our premises, beyond a foreign subpoena to the cloud
      cues: [custody, sovereign, provider must not, outside the cloud, subpoena, CLOUD Act, our premises]
      fails: [Customer-managed keys in a cloud KMS, Provider-managed default keys]
      depends: [Dedicated hardware security module (HSM), Vault transit engine, Key in application configuration]
    - says:
        - Every use of a master key is logged
        - Auditors need a trail of key usage
        - Nobody may decrypt anything without leaving a trace
        - Auditors ask which service used which key, and when
      cues: [audit, logged, key usage, trace, which key]
      fails: [Key in application configuration]
      depends: [Provider-managed default keys, Dedicated hardware security module (HSM)]
    - says:
        - There is no key infrastructure for us to operate
        - We have nobody to hold key ceremonies or run a cryptography cluster
        - A small team without security specialists has to look after it
      cues: [ceremon, operate, specialist, small team, unseal]
      fails: [Dedicated hardware security module (HSM), Vault transit engine]
      depends: ['Hold your own key (HYOK, external key store)']
    - says:
        - Keys are held in hardware dedicated to us alone
        - We may not share a key module with the provider's other customers
        - The scheme's rules require a single-tenant HSM
      cues: [single-tenant, dedicated, multi-tenant, other customers]
      fails: [Provider-managed default keys, Key in application configuration]
      depends: [Customer-managed keys in a cloud KMS, Vault transit engine, 'Hold your own key (HYOK, external key store)']

- topic: Personal data in analytics and test environments
  type: security_approach
  asks:
    - How should we de-identify personal data for analytics and non-production environments?
    - Do we mask a production copy or generate synthetic data for staging?
    - Developers and analysts need realistic data but must not see real customers' details; what do we give them?
    - Anonymisation, pseudonymisation and masking of PII
    - Developers restore last night's production dump on their laptops, real names and addresses included. What should they use instead?
    - A test run on staging e-mailed real customers. How do we get lifelike data without real people in it?
    - Every analyst can see phone numbers and birth dates in the warehouse, though they only need trends. How do we hide them?
    - Outside contractors need a dataset to reproduce bugs, and our data protection officer refuses. What can we hand over?
    - We removed the names from an export, but people can still be recognised by postcode and age. How do we prepare it properly?
  criteria:
    Privacy: How unlikely is it that a person can be identified?
    Realism: How well does the data keep the patterns that its users need?
    Upkeep: How little work is it as the schema changes?
    Compliance: How far does it reduce our legal obligations for the copy?
  options:
    - name: Static data masking of a production copy
      aliases: [Masked copy of production, static data masking, data masking, anonymised dump, PostgreSQL Anonymizer, scrubbed copy]
      what: A job copies the data and irreversibly replaces identifying values before anyone uses it.
      fits: Tests need production's shape, volume and oddities.
      misfits: New columns and free text slip through, and combinations of values can still identify people.
    - name: Synthetic data
      aliases: [fake data, generated test data, Faker, seed data]
      what: Records are generated from rules or statistical models rather than copied.
      fits: No real person's record may leave production.
      misfits: It misses real edge cases, and cannot answer questions about actual customers.
    - name: Pseudonymisation
      aliases: [pseudonymization, tokenised identifiers, keyed hashing]
      what: Identifiers are replaced with consistent codes whose key is kept separately.
      fits: Analysts must follow the same person across tables without knowing who it is.
      misfits: The result is generally still personal data, and behaviour can reveal identity.
    - name: Dynamic data masking by role
      aliases: [Dynamic masking by role, dynamic data masking, column masking policies, column-level security]
      what: The database hides or alters sensitive columns at query time according to who asks.
      fits: One warehouse serves people with different clearances.
      misfits: The real values remain stored there, so one wrong grant exposes them.
    - name: Aggregation with differential privacy
      aliases: [differential privacy, aggregates only]
      what: Only statistics are released, with noise that limits what they reveal about any person.
      fits: Results are published or shared widely and concern large groups.
      misfits: Tests and debugging need single rows, and noise swamps small groups.
    - name: Data minimisation (leave personal fields out)
      aliases: [Leave personal fields out, data minimisation, data minimization, column allow-list]
      what: Only approved, non-identifying columns are exported from production.
      fits: The work needs events and amounts rather than people.
      misfits: The application needs those fields to run, or analysis must link one person's records.
  must_haves:
    - says:
        - No personal data may leave production
        - The copy must be anonymous under the GDPR
        - Our data protection officer has refused anything in staging that can be traced to a real person
        - Test and analytics systems hold only data that falls outside the GDPR
      cues: [leave production, anonymous, no personal data, no PII, irreversib, traced to, outside the GDPR, real person]
      fails: [Pseudonymisation, Dynamic data masking by role]
      depends: [Static data masking of a production copy, Data minimisation (leave personal fields out)]
    - says:
        - Analysts can follow one real user across data sets
        - Records must remain joinable by person
        - We cannot lose the link between one customer's orders, visits and tickets
        - Retention analysis needs the same stable identifier for a person in all tables
      cues: [join, follow one, linkable, cohort, stable identifier, longitudinal, same person]
      fails: [Synthetic data, Aggregation with differential privacy, Data minimisation (leave personal fields out)]
      depends: [Static data masking of a production copy, Dynamic data masking by role]
    - says:
        - Authorised staff can re-identify a record
        - The protection must be reversible when justified
        - We cannot cut the link to the real person for good
        - The fraud team has to be able to look up who is behind a flagged record
      cues: [re-identif, reidentif, reversible, unmask, who is behind, look up who, recontact]
      fails: [Static data masking of a production copy, Synthetic data, Aggregation with differential privacy, Data minimisation (leave personal fields out)]
    - says:
        - Tests need complete individual rows
        - The application must run against the data
        - Developers cannot debug with totals and averages alone
        - Staging needs whole customer records for the application to start
      cues: [individual rows, row-level, run against, whole customer records, debug, totals]
      fails: [Aggregation with differential privacy]
      depends: [Data minimisation (leave personal fields out)]
    - says:
        - Nothing derived from production records may be used
        - We may not copy the live database, even after scrubbing it
        - Contracts limit customers' data to production, masked or not
      cues: [derived from, even after, masked or not, live database, even anonymised]
      fails: [Static data masking of a production copy, Pseudonymisation, Dynamic data masking by role, Aggregation with differential privacy, Data minimisation (leave personal fields out)]

- topic: Erasure of personal data
  type: data_model
  asks:
    - How do we implement the GDPR right to erasure?
    - What happens to somebody's records when they ask us to delete their account?
    - How can a person be forgotten when events and backups cannot be changed?
    - Right to be forgotten by deletion, anonymisation or crypto-shredding
    - Each request to be forgotten takes an engineer a day of SQL across thirty tables. How should it work?
    - Closing an account only sets a flag, and the name and e-mail address stay for ever. What would satisfy the law?
    - A customer demands we wipe their details, but we must keep their invoices for tax. How do we do both?
    - Restoring a backup brought back people who had asked to be removed. How do we make removal stick?
    - Names and addresses are baked into Kafka topics we never rewrite, and we have a month to remove one person. What can we do?
  criteria:
    Completeness: How surely does the person's data disappear from every copy?
    Integrity: How well do the remaining records and reports hold together?
    Simplicity: How easily does it fit our present data model?
    Evidence: How easily can we show that erasure took place?
  options:
    - name: Hard delete with cascade
      aliases: [hard delete, physical deletion, cascading delete]
      what: The person's rows, and all rows that depend on them, are removed from each store.
      fits: Data sits in a few mutable stores and nothing must be retained.
      misfits: Invoices and shared history must survive, and backups keep copies until they expire.
    - name: Anonymise in place
      aliases: [anonymisation, anonymization, scrub personal fields]
      what: Identifying fields are overwritten while the rows and their references remain.
      fits: Orders and statistics must stay consistent after the person has gone.
      misfits: Free text and combinations of remaining values may still identify the person.
    - name: Crypto-shredding
      aliases: [cryptographic erasure, crypto shredding, per-user encryption keys]
      what: Each person's data is encrypted with its own key, which is destroyed on request.
      fits: Data lives in immutable logs or archives that cannot be rewritten.
      misfits: Every reader needs key lookups, and backups of the keys must be purged too.
    - name: Soft delete followed by a purge
      aliases: [grace period deletion, scheduled purge, delayed deletion]
      what: The account is hidden at once, and a job removes its data after a waiting period.
      fits: People delete by mistake, or fraud checks need time.
      misfits: Every query must hide marked rows, and a failed purge silently retains data.
    - name: Separate PII store (forgettable payloads)
      aliases: [Separate store for personal data, PII vault, forgettable payloads, personal data vault]
      what: Personal details live in one erasable place, and everything else refers to them by opaque identifier.
      fits: Many services or event streams mention people but rarely need their details.
      misfits: Reads need an extra lookup, and retrofitting means cleaning all existing copies.
    - name: Expiry by short retention
      aliases: [retention-based deletion, TTL expiry]
      what: All records age out soon enough that no individual deletion is needed.
      fits: The data is logs or raw events with only short-term value.
      misfits: Accounts and business records must be kept for longer than the erasure deadline.
  must_haves:
    - says:
        - Erasure must work with an immutable event log
        - Stored events can never be rewritten
        - We cannot edit or remove events once they are published
        - Personal details sit in a write-once ledger that is kept for ever
      cues: [immutable, append-only, rewritten, event sourc, write-once, ledger, published]
      fails: [Hard delete with cascade, Anonymise in place, Soft delete followed by a purge]
      depends: [Expiry by short retention]
    - says:
        - Financial records survive the erasure
        - Order history must be retained for tax purposes
        - We may not destroy sales records when a customer asks to be forgotten
        - The law makes us keep receipts and payments for many years
      cues: [financial, invoice, tax, order history, accounting, receipt, sales record, bookkeeping]
      fails: [Expiry by short retention]
      depends: [Hard delete with cascade, Soft delete followed by a purge]
    - says:
        - A deleted account can be restored during a grace period
        - Users can undo a deletion
        - We cannot make an accidental account closure final straight away
        - People have thirty days to change their mind and get everything back
      cues: [undo, grace period, restored, reactivat, change their mind, accidental, cooling-off]
      fails: [Hard delete with cascade, Anonymise in place]
      depends: [Crypto-shredding, Separate PII store (forgettable payloads), Expiry by short retention]
    - says:
        - Erased data is unreadable in existing backups too
        - Erasure must reach archives and snapshots
        - We cannot rewrite old tapes, yet a restore may not bring a forgotten person back
        - Deletion has to take effect in offline copies as well
      cues: [backup, archive, snapshot, tape, offline copies]
      fails: [Hard delete with cascade, Anonymise in place, Soft delete followed by a purge]
      depends: [Crypto-shredding, Separate PII store (forgettable payloads), Expiry by short retention]
    - says:
        - Personal data is physically removed, not merely made unreadable
        - Legal has refused to count throwing away a key as deletion
        - Our contracts treat encrypted personal data as still being held
      cues: [physically, throwing away a key, ciphertext, still being held]
      fails: [Crypto-shredding]
    - says:
        - Erasure takes effect immediately
        - We may not keep flagged rows around after confirming a deletion
        - The details are gone the moment that the request is accepted
      cues: [immediate, flagged, the moment, straight away]
      fails: [Soft delete followed by a purge, Expiry by short retention]

- topic: TLS certificate issuing and renewal
  type: deployment_strategy
  asks:
    - How should we obtain and renew TLS certificates?
    - Do we use Let's Encrypt, our cloud's certificate manager or our own certificate authority?
    - The site went down because HTTPS expired; how do we stop that happening again?
    - SSL certificate management and automation
    - Once a year somebody buys a certificate and copies the PEM files to each server, if they remember. How do we automate it?
    - Visitors saw 'Your connection is not private' all weekend because a renewal reminder went to a leaver. What should we change?
    - Customers point their own domains at us and each needs HTTPS straight away. Where do the certificates come from?
    - Internal hosts use self-signed certificates, so everybody clicks through warnings or runs curl -k. Who should issue them?
    - Certificate lifetimes keep shrinking, and we still make each signing request with openssl by hand. What should take over?
  criteria:
    Automation: How reliably are certificates renewed without anybody acting?
    Trust: How readily do all our clients accept the certificates?
    Portability: How freely can they be used wherever we end TLS?
    Cost: How little do the certificates and their upkeep cost?
  options:
    - name: Let's Encrypt with an ACME client
      aliases: [Let's Encrypt, LetsEncrypt, ACME, cert-manager, Certbot, Caddy automatic HTTPS]
      what: A client proves control of a domain, then fetches and renews free public certificates.
      fits: We end TLS ourselves on names in public DNS.
      misfits: Names are private, networks are isolated or organisation validation is required.
      can: [automatic renewal, wildcards, public trust]
    - name: Cloud- or CDN-managed certificates (ACM)
      aliases: [Certificates managed by the cloud or CDN, AWS Certificate Manager, ACM, Google-managed certificates, Azure managed certificates, Cloudflare Universal SSL]
      what: The provider issues and renews certificates on its own load balancers and edge.
      fits: TLS ends at the provider and the team wants nothing to maintain.
      misfits: The same certificate is needed on our own servers or with another provider.
      hosting: managed
      can: [automatic renewal, public trust]
    - name: Commercial certificate authority (DigiCert or Sectigo)
      aliases: [Commercial certificate authority, DigiCert, Sectigo, GlobalSign, purchased certificates]
      what: Certificates are bought from a public authority, optionally with checks on the organisation.
      fits: Contracts require organisation validation, support or a named authority.
      misfits: It costs money, and manual renewal becomes untenable as lifetimes shorten.
      can: [organisation validation, wildcards, public trust]
    - name: Private certificate authority (internal PKI)
      aliases: [Private certificate authority, internal CA, private CA, internal PKI, step-ca, Vault PKI]
      what: Our own authority issues certificates that only clients configured with its root will trust.
      fits: Internal services and devices need private names or client certificates.
      misfits: The public must connect, or nobody can guard and distribute the root.
      hosting: either
      can: [private names, client certificates, automatic renewal]
    - name: Self-signed certificates
      aliases: [self-signed]
      what: Each server signs its own certificate, which clients must trust individually.
      fits: The use is local development or a few pinned connections.
      misfits: Browsers warn, and people learn to switch verification off.
      is_pitfall: true
  must_haves:
    - says:
        - Ordinary browsers trust the certificates
        - Certificates must be publicly trusted
        - We cannot install a root certificate on customers' devices
        - Members of the public open the site without a security warning
      cues: [browser, publicly trusted, public trust, root certificate, security warning, trust store]
      fails: [Private certificate authority (internal PKI), Self-signed certificates]
    - says:
        - Renewal is fully automatic
        - Nobody should have to replace a certificate by hand
        - We cannot rely on somebody remembering an expiry date
        - Hundreds of certificates are reissued and installed with nobody involved
      cues: [automat, by hand, manual, remember, expiry date, unattended]
      depends: [Commercial certificate authority (DigiCert or Sectigo), Private certificate authority (internal PKI), Self-signed certificates]
    - says:
        - It must cover private host names on an isolated network
        - Internal names must not appear in public transparency logs
        - Internal server names may not appear in public logs
        - Our hosts use .internal addresses and cannot reach the internet
      cues: [private host, internal name, air-gap, isolated, transparency, internal server, intranet, public logs]
      fails: [Let's Encrypt with an ACME client, Cloud- or CDN-managed certificates (ACM)]
      depends: [Commercial certificate authority (DigiCert or Sectigo)]
    - says:
        - Certificates must carry organisation or extended validation
        - Our partner requires an OV or EV certificate
        - The bank has refused certificates that prove only control of the domain
        - Our vetted legal company name has to appear in the certificate
      cues: [extended validation, organisation validation, organization validation, EV cert, OV cert, company name, domain-validated, vetted]
      fails: [Let's Encrypt with an ACME client, Cloud- or CDN-managed certificates (ACM), Private certificate authority (internal PKI), Self-signed certificates]
    - says:
        - We hold the private key and can install it anywhere
        - We cannot use a certificate that is locked to one provider's load balancer
        - TLS ends on our own servers and appliances
      cues: [private key, export, own servers, appliance, locked to]
      depends: [Cloud- or CDN-managed certificates (ACM)]
    - says:
        - Certificates must cost nothing
        - We cannot pay a fee for each customer's domain
        - There is no budget for buying certificates
      cues: [cost nothing, free, fee, no budget]
      fails: [Commercial certificate authority (DigiCert or Sectigo)]
      depends: [Private certificate authority (internal PKI)]

- topic: Tamper-evident audit log
  type: data_model
  asks:
    - How do we make our audit log tamper-evident?
    - How can we prove to a regulator that nobody altered the record of who did what?
    - Should security audit events go to write-once storage or a hash chain?
    - Immutable audit trail for compliance
    - Any database administrator could edit or delete rows in the audit table and nobody would know. How do we make it trustworthy?
    - An intruder wiped the logs to cover their tracks. How do we keep a record that even root cannot change?
    - In a dispute, the other side claimed we had backdated an approval entry. How could we prove otherwise?
    - The rules demand seven years of unalterable records of administrator actions, and ours are ordinary text files. Where should they go?
    - Customers want to verify for themselves that no entries are missing from their activity trail. How do we make that possible?
  criteria:
    Tamper resistance: How hard is it for an insider to alter history unnoticed?
    Verifiability: How easily can somebody else check that the record is intact?
    Searchability: How easily can investigators find events?
    Simplicity: How little must be built and operated?
  options:
    - name: Append-only database table
      aliases: [audit table, insert-only table]
      what: Events go into a table on which the application may insert but not update or delete.
      fits: Entries must commit with the change, and database administrators are trusted.
      misfits: A privileged user can rewrite history without leaving a trace.
    - name: WORM object storage (S3 Object Lock)
      aliases: [Write-once object storage, WORM storage, S3 Object Lock, immutable blob storage, Bucket Lock]
      what: Batches of events are stored under a retention lock that prevents change or deletion.
      fits: Regulations demand unalterable records for a fixed period.
      misfits: Searching needs another tool, and wrongly logged personal data cannot be removed.
    - name: Hash-chained signed entries
      aliases: [hash chain, hash chaining, HMAC chain]
      what: Each entry includes the hash of the one before, and checkpoints are signed and stored elsewhere.
      fits: Alteration must be detectable while entries stay in an ordinary database.
      misfits: Writes must be ordered, and it detects destruction without preventing it.
    - name: Separate log account or SIEM
      aliases: [SIEM, log archive account, central security logging]
      what: Events are shipped at once to a system that a different team controls.
      fits: A security team already collects logs, and separation of duties satisfies auditors.
      misfits: Events can be lost in transit, and trust merely moves to other administrators.
    - name: Ledger database (immudb or SQL Server ledger)
      aliases: [Ledger database, immudb, SQL Server ledger tables, Azure Confidential Ledger]
      what: A database keeps a cryptographic digest of its whole history and verifies it on request.
      fits: Queries and integrity proofs are wanted without writing cryptographic code.
      misfits: The products are niche, and tie long-lived records to one engine.
    - name: Merkle transparency log (Trillian)
      aliases: [Merkle transparency log, transparency log, Merkle tree, Trillian, verifiable log]
      what: A tree of hashes lets outsiders check that an entry is included and history only grows.
      fits: Parties who do not trust us must verify the record.
      misfits: It needs independent witnesses and expertise that an internal audit rarely justifies.
  must_haves:
    - says:
        - An administrator cannot alter entries undetected
        - The log must withstand a privileged insider
        - Even somebody with root may not be able to rewrite history quietly
        - The trail has to expose edits made by our own operations staff
      cues: [administrator, insider, privileged, DBA, root, superuser, operations staff]
      fails: [Append-only database table]
      depends: [Separate log account or SIEM, Hash-chained signed entries]
    - says:
        - Integrity can be proved cryptographically
        - A third party can verify that the log is unaltered
        - The regulator has refused to take our access controls on trust
        - An outside party checks mathematically that no entry was changed or dropped
      cues: [cryptograph, verify, proof, prove, mathematical, non-repudiation, on trust]
      fails: [Append-only database table, Separate log account or SIEM]
      depends: [WORM object storage (S3 Object Lock)]
    - says:
        - Nobody can delete records during the retention period
        - Records must be on WORM storage
        - We may not be able to purge entries for seven years, whoever asks
        - Regulation demands non-erasable, non-rewritable storage
      cues: [WORM, write-once, retention, delete, non-erasable, 17a-4, legal hold, purge]
      fails: [Append-only database table]
      depends: [Hash-chained signed entries, Separate log account or SIEM, Ledger database (immudb or SQL Server ledger), Merkle transparency log (Trillian)]
    - says:
        - The entry commits in the same transaction as the change
        - Audit records are written atomically with business data
        - We cannot have a change succeed while its audit record is lost
        - The business update and its log row are saved together or not at all
      cues: [transaction, atomic, saved together, roll back, dual write]
      depends: [WORM object storage (S3 Object Lock), Separate log account or SIEM, Ledger database (immudb or SQL Server ledger), Merkle transparency log (Trillian)]
    - says:
        - Single entries can be redacted on request
        - We may not lock personal data where it can never be erased
        - A court can order us to remove one record from the trail
      cues: [redact, erasure, erased, forgotten, remove one]
      fails: [WORM object storage (S3 Object Lock)]
      depends: [Hash-chained signed entries, Separate log account or SIEM, Ledger database (immudb or SQL Server ledger), Merkle transparency log (Trillian)]
    - says:
        - We will not write or maintain cryptographic code of our own
        - Security has refused home-made signing and verification schemes
        - Tamper protection has to come from an off-the-shelf product
      cues: [home-made, homegrown, roll our own, off-the-shelf, cryptographic code]
      fails: [Hash-chained signed entries]
      depends: [Merkle transparency log (Trillian)]

- topic: Card data handling and PCI scope
  type: integration_pattern
  asks:
    - How should we collect card details so as to limit our PCI DSS scope?
    - Do we redirect to a hosted checkout page or embed the card form?
    - How can customers pay by card without the numbers ever touching our servers?
    - Cardholder data capture and tokenisation
    - Our checkout form posts card numbers to our own back end, and some turned up in the logs. How should we take them?
    - The acquiring bank sent us the long SAQ D questionnaire. How do we qualify for the short one?
    - Designers dislike sending shoppers to another site to pay, but security will not have card fields on our page. What is the compromise?
    - We want to remember cards for repeat purchases without holding the numbers ourselves. How is that done?
    - Saved cards are locked inside one processor, and we want to charge them through another without storing them. Where should they sit?
  criteria:
    Compliance burden: How little of our system falls under card industry audits?
    Checkout control: How freely can we design the payment experience?
    Portability: How easily can saved cards be used with another processor?
    Build effort: How little must we build and maintain?
  options:
    - name: Hosted payment page (Stripe Checkout)
      aliases: [Hosted payment page, hosted checkout, Stripe Checkout, redirect checkout, payment links]
      what: The customer is sent to the provider's page to pay, and then returns.
      fits: The team wants the smallest compliance scope and the least code.
      misfits: The payment step must stay within our own pages and design.
    - name: Embedded hosted fields (Stripe Elements or Adyen Drop-in)
      aliases: [Embedded hosted fields, hosted fields, Stripe Elements, Adyen Drop-in, payment iframe]
      what: Frames served by the provider collect the card within our page and return a token.
      fits: Checkout should look like our own while card numbers bypass our servers.
      misfits: Scripts on our page must be controlled, and the tokens work with only that provider.
    - name: Direct API with our own card vault
      aliases: [server-to-server card API, own cardholder data environment, in-house card vault]
      what: Our servers receive and store card numbers and send them to processors.
      fits: Payments are the core business, with volume that pays for a compliance team.
      misfits: It brings the full weight of audits, segmentation and breach liability.
    - name: Independent tokenisation vault (VGS or Basis Theory)
      aliases: [Independent tokenisation vault, Very Good Security, VGS, Basis Theory, Spreedly, third-party card vault]
      what: A specialist captures and stores cards, and forwards them to whichever processor we choose.
      fits: Payments are routed among several processors without our holding card numbers.
      misfits: One processor is enough, so another fee and critical vendor buy nothing.
      hosting: managed
    - name: Own form posting directly to the provider
      aliases: [direct post, client-side card encryption]
      what: Our page renders the card inputs, and the browser sends their values straight to the provider.
      fits: The form needs behaviour that hosted frames cannot give.
      misfits: Our scripts can read the card, which widens the compliance assessment considerably.
  must_haves:
    - says:
        - Card numbers never reach our servers
        - We must not store or process cardholder data
        - We may not store, process or transmit a PAN on our systems
        - Our back end only ever sees a token for the card
      cues: [card number, cardholder, never touch, never reach, a PAN, raw card, CVV]
      fails: [Direct API with our own card vault]
    - says:
        - We must qualify for the simplest PCI self-assessment (SAQ A)
        - PCI scope has to be minimal
        - We cannot take on an on-site audit or the long PCI questionnaire
        - Our acquirer has us registered as having fully outsourced card handling
      cues: [SAQ, PCI scope, self-assessment, questionnaire, QSA, outsourced]
      fails: [Direct API with our own card vault, Own form posting directly to the provider]
      depends: [Embedded hosted fields (Stripe Elements or Adyen Drop-in), Independent tokenisation vault (VGS or Basis Theory)]
    - says:
        - Customers stay on our site while paying
        - Checkout must not redirect
        - Product has refused to send buyers off to another domain to pay
        - The card form sits inside our own branded checkout
      cues: [redirect, stay on, leave our site, in-page, another domain, branded, own checkout]
      fails: [Hosted payment page (Stripe Checkout)]
    - says:
        - Saved cards can be charged through several processors
        - We must be able to route payments between acquirers
        - We cannot have stored cards locked to one payment provider
        - A declined renewal is retried through a second gateway
      cues: [several processors, multiple processors, acquirer, route payments, second gateway, locked to, failover, portab]
      fails: [Hosted payment page (Stripe Checkout), Embedded hosted fields (Stripe Elements or Adyen Drop-in), Own form posting directly to the provider]
    - says:
        - No company besides the payment processor may hold card data
        - Procurement has refused another vendor in the payment path
        - Card details go to our acquirer with no intermediary
      cues: [another vendor, intermediary, besides the, middleman]
      fails: [Independent tokenisation vault (VGS or Basis Theory)]
