- topic: Hierarchies and trees
  type: data_model
  asks:
    - How should we represent a tree in a relational database?
    - How do we store folders inside folders and list everything under one of them?
    - Which model suits nested categories, comment threads or an organisation chart?
    - Storage of parent and child hierarchies
    - Drawing the category menu fires one query per level, following parent_id. How should we store it?
    - Managers must see everyone who reports to them, directly or indirectly, at any depth. How do we model that?
    - We have columns called level1, level2 and level3, and now somebody needs a fourth. What should we do?
    - Moving a folder with thousands of descendants is slow and leaves the breadcrumbs wrong. What structure would work better?
    - Replies can have replies without limit, and our recursive query for a whole thread crawls. How should the table look?
  criteria:
    Subtree reads: How quickly can all ancestors or descendants be fetched?
    Moves: How cheaply can nodes be inserted and moved?
    Integrity: How well does the database keep the structure valid?
    Simplicity: How easy is it to understand and maintain?
  options:
    - name: Adjacency list (parent_id with recursive CTE)
      aliases: [Adjacency list, parent_id column, recursive CTE, self-referencing foreign key]
      what: Each row points to its parent, and recursive queries walk the tree.
      fits: Nodes move often and the database supports recursive queries.
      misfits: Very large subtrees are read constantly and recursion is too slow.
    - name: Materialised path (ltree)
      aliases: [Materialised path, materialized path, ltree, path enumeration, hierarchyid]
      what: Each row stores the chain of its ancestors, so that a prefix finds a subtree.
      fits: Subtrees and breadcrumbs are read often and branches seldom move.
      misfits: Large branches move often, or a node has several parents.
    - name: Closure table
      aliases: [ancestor table, transitive closure]
      what: A separate table holds a row for every pair of ancestor and descendant.
      fits: Ancestry is checked constantly, as with inherited permissions.
      misfits: The tree is deep and changeable, so the pairs are costly to store and rewrite.
    - name: Nested sets
      aliases: [MPTT, modified preorder tree traversal]
      what: Each node has left and right numbers that enclose those of its descendants.
      fits: The tree is almost static and is read in order or totalled by branch.
      misfits: Inserts are frequent, since each renumbers much of the tree.
    - name: Whole tree in one document
      aliases: [nested JSON, embedded children]
      what: The tree is stored as a single nested value.
      fits: It is small and always loaded and saved whole.
      misfits: Nodes are referenced, queried or edited separately.
    - name: Graph database
      aliases: [Neo4j, property graph]
      what: Nodes and their links are kept in a store built for traversal.
      fits: The structure is really a network with several kinds of relationship.
      misfits: It is a plain tree, which does not justify another database.
  must_haves:
    - says:
        - A node must be able to have several parents
        - The hierarchy is a directed acyclic graph
        - We cannot limit an item to one place in the hierarchy
        - The same category appears under two or more branches
      cues: [several parents, multiple parents, more than one parent, acyclic, DAG, two parents, shared child]
      fails: [Materialised path (ltree), Nested sets, Whole tree in one document]
      depends: [Adjacency list (parent_id with recursive CTE)]
    - says:
        - Moving a large branch must be cheap
        - Nodes are moved and inserted constantly
        - We cannot rewrite thousands of rows when a folder is dragged elsewhere
        - Whole departments are reassigned to a new parent every day
      cues: [move, moving, reparent, reorganis, dragged, new parent]
      fails: [Nested sets]
      depends: [Materialised path (ltree), Closure table, Whole tree in one document]
    - says:
        - A subtree must be fetched without recursive queries
        - Our database has no recursive CTEs
        - Our database and ORM cannot walk a tree level by level
        - All descendants have to come back from one plain indexed query
      cues: [recursi, CTE, non-recursive, all descendants, level by level]
      fails: [Adjacency list (parent_id with recursive CTE)]
    - says:
        - Each parent link must be stored once, with no derived data
        - We cannot maintain paths or ancestor rows that could drift out of step
        - Other systems insert nodes and set only the parent column
      cues: [derived data, denormali, drift, only the parent, redundant]
      fails: [Materialised path (ltree), Closure table, Nested sets]
    - says:
        - The tree must stay in our relational database
        - We cannot add another data store for one hierarchy
        - Nodes have to be joined to our other tables in SQL
      cues: [relational database, another data store, second database, joined]
      fails: [Graph database]
      depends: [Whole tree in one document]

- topic: Custom attributes
  type: data_model
  asks:
    - How should we store user-defined fields and flexible attributes?
    - Every customer wants different extra fields on their records, so where do those go?
    - JSON column or entity-attribute-value for product properties that vary by category?
    - Extensible schema for custom fields
    - Each new client asks for another column, and the contacts table now has two hundred, mostly null. What should we do?
    - Admins want to add their own form fields and filter by them without waiting for a release. Where do the values go?
    - Shirts have sizes, laptops have memory, and new product properties appear every week. How do we store them?
    - We have custom1 to custom20, and they mean something different in every account. What should replace them?
    - Extra properties sit in a name and value table, and each filter adds another self-join. Is there a better design?
  criteria:
    Flexibility: How easily can a new field be added without a release?
    Querying: How well can records be filtered and sorted by such fields?
    Validation: How well are types and references enforced?
    Simplicity: How easy are the code and reports to maintain?
  options:
    - name: JSON column (JSONB)
      aliases: [JSON column, JSONB, JSON field, hstore]
      what: The variable fields live in one JSON value beside the fixed columns.
      fits: Fields vary widely, are read with their record, and only some are filtered on.
      misfits: Values need foreign keys, or fast sorting on any of them.
    - name: Entity-attribute-value (EAV)
      aliases: [Entity-attribute-value, EAV, attribute value table, key-value table]
      what: Each value is a row that names its record and its attribute.
      fits: Attributes are numerous, sparse and have definitions or permissions of their own.
      misfits: Queries combine many attributes, each of which costs another join.
    - name: Ordinary columns added by migration
      aliases: [fixed schema, explicit columns]
      what: Developers add a typed column for each new field.
      fits: Fields are few, shared by all customers and change with releases.
      misfits: Customers must define their own fields.
    - name: Document database
      aliases: [MongoDB, schemaless store]
      what: Whole records are documents that may each carry different fields.
      fits: Most of the record is variable and relations are few.
      misfits: The rest of the data is relational and only a few fields vary.
    - name: Spare generic columns
      aliases: [flex fields, preallocated columns, slot columns]
      what: A fixed set of typed spare columns is mapped to each customer's field names.
      fits: Custom fields need ordinary indexes and a limit on their number is acceptable.
      misfits: Customers outgrow the slots, or meaningless column names hamper reporting.
    - name: Tables altered at run time
      aliases: [dynamic DDL, per-tenant columns]
      what: The application creates real columns or tables when a user defines a field.
      fits: Each tenant has its own schema and needs full SQL performance.
      misfits: Tables are shared, or locks and diverging schemas are too risky.
  must_haves:
    - says:
        - Users must add fields without a deployment
        - Administrators must define new attributes at run time
        - Customers cannot wait for our engineers whenever they want a new field
        - Each tenant's administrator defines extra fields on a settings screen
      cues: [without a deploy, run time, runtime, without a release, user-defined, settings screen, self-service]
      fails: [Ordinary columns added by migration]
    - says:
        - The database must enforce types and foreign keys on these fields
        - Custom values need referential integrity
        - We cannot leave the validation of custom values to application code
        - A custom field that points to another record has to be checked by the database
      cues: [foreign key, referential, enforce types, constraint, checked by the database]
      fails: [JSON column (JSONB), Document database]
      depends: [Entity-attribute-value (EAV), Spare generic columns]
    - says:
        - The number of custom fields must be unlimited
        - A customer may define thousands of attributes
        - We cannot cap how many attributes a customer defines
        - Some catalogues have many thousands of distinct properties
      cues: [unlimited, thousands, no limit, any number, cap how many, distinct properties]
      fails: [Spare generic columns, Ordinary columns added by migration, Tables altered at run time]
    - says:
        - Adding a field must not alter the schema
        - The application may not run DDL
        - The application's database account may not create or change tables
        - The DBAs keep the table structure frozen between releases
      cues: [DDL, alter, schema change, migration, frozen, change tables]
      fails: [Ordinary columns added by migration, Tables altered at run time]
    - says:
        - A record and all its fields must be read without joins
        - We cannot pivot rows or add a join for each attribute in a filter
        - Reports need one row for each record, with every attribute on it
      cues: [without joins, pivot, self-join, one row]
      fails: [Entity-attribute-value (EAV)]
    - says:
        - Custom fields must stay in our relational database
        - We cannot run a second database for a few flexible fields
        - Attributes have to commit in the same transaction as their row
      cues: [relational database, second database, another database, same transaction]
      fails: [Document database]

- topic: Inheritance in tables
  type: data_model
  asks:
    - How should we map a class hierarchy to relational tables?
    - Cards and bank transfers are both payments but have different details, so do they share a table?
    - How do we model subtypes and polymorphic records?
    - Table inheritance strategy for entity variants
    - A customer is either a person or a company, and half the columns are null depending on which. Should we split the table?
    - Comments point at posts, photos or videos through a type and an id, so there is no foreign key. How should we model that?
    - We have an abstract base class with four subclasses, and Hibernate asks how to map them. Which do we pick?
    - Cars, vans and lorries have near-identical tables, and listing all vehicles needs a UNION. How should we arrange them?
    - Staff, contractors and guests share basic details, but each kind has its own required fields. One table or several?
  criteria:
    Integrity: How well can the database enforce each subtype's rules?
    Queries across types: How easily are all subtypes listed and referenced together?
    Extensibility: How easily is a new subtype added?
    Simplicity: How few joins and special cases does it need?
  options:
    - name: Single table inheritance
      aliases: [STI, table per hierarchy, TPH, discriminator column]
      what: One table holds every subtype, with a type column and nullable columns for the differences.
      fits: Subtypes share most fields and are usually queried together.
      misfits: Subtypes differ widely, leaving many empty columns and awkward constraints.
    - name: Class table inheritance
      aliases: [joined table inheritance, table per type, TPT, supertype and subtype tables]
      what: A base table holds the common fields, and each subtype adds a table with the same key.
      fits: Subtypes have many required fields of their own but share an identity.
      misfits: Joins on every read and two inserts on every write cost too much.
    - name: Concrete table inheritance
      aliases: [table per concrete class, TPC, separate tables]
      what: Each subtype has a complete, independent table.
      fits: Subtypes are used separately and seldom listed together.
      misfits: Other tables must refer to any subtype, or lists need unions of them all.
    - name: Base table with JSON details
      aliases: [JSONB payload, type plus JSON]
      what: Common fields are columns, and those of each subtype go in a JSON value.
      fits: Subtypes are many, change often and are validated by the application.
      misfits: Their fields need foreign keys or heavy reporting.
    - name: Polymorphic association
      aliases: [generic foreign key, delegated types, type and ID columns]
      what: A row names another table and a key in it, where its specific details are kept.
      fits: The framework supports it and unrelated kinds of record share one role.
      misfits: The database must guarantee that each reference points to a real row.
  must_haves:
    - says:
        - Foreign keys must be able to point to any subtype
        - References must be enforced by the database
        - We cannot have links that the database is unable to check
        - Orders point to a payment of any kind through one enforced key
      cues: [foreign key, referential, references, enforced key, dangling]
      fails: [Concrete table inheritance, Polymorphic association]
    - says:
        - Required subtype fields must be NOT NULL columns
        - We do not allow sparse nullable columns
        - The DBAs have refused a wide table full of empty columns
        - The database has to insist on the mandatory fields of each kind
      cues: [not null, nullable, sparse, required subtype, empty columns, mandatory]
      fails: [Single table inheritance, Base table with JSON details]
    - says:
        - A new subtype must need no migration
        - Adding a type must not change the schema
        - We cannot create a table each time the business invents a product type
        - New kinds are added every week with no change to the database
      cues: [migration, change the schema, schema change, new subtype, new kinds, new type]
      fails: [Class table inheritance, Concrete table inheritance, Polymorphic association]
      depends: [Single table inheritance]
    - says:
        - All subtypes must be listed from one table with no joins or unions
        - We cannot afford a join for each subtype on every read
        - The busiest screen sorts and pages through all kinds together
      cues: [no joins, without joins, union, all kinds together]
      fails: [Class table inheritance, Concrete table inheritance, Polymorphic association]

- topic: Money amounts
  type: data_model
  asks:
    - How should we represent monetary values and currencies?
    - Our totals are sometimes a penny out, so how should prices be stored?
    - Integer cents or a decimal column?
    - Data type and precision for money
    - An invoice showed 19.989999 because prices are held as doubles. What should we use instead?
    - We assumed two decimal places everywhere, and now have to charge in yen and dinars. How should amounts be held?
    - Somebody added euros to dollars because an amount is just a bare number in our code. How do we prevent that?
    - We charge fractions of a cent for each call, and rounding makes the bills drift. How do we store such prices?
    - Some services pass pounds and others pence, and a customer was charged a hundred times too much. What should we standardise on?
  criteria:
    Exactness: How well does it avoid unintended rounding?
    Range: How well does it handle all our currencies and fractional prices?
    Interoperability: How safely does it pass through our languages, APIs and database?
    Clarity: How hard is it to misread or misuse an amount?
  options:
    - name: Integer minor units (cents)
      aliases: [Integer minor units, integer cents, amount in pence, smallest currency unit]
      what: An amount is a whole number of the currency's smallest unit, stored with its currency code.
      fits: Amounts are payments and totals that are exchanged with payment providers.
      misfits: Unit prices, interest or exchange rates need fractions of the smallest unit.
    - name: Fixed-point decimal (NUMERIC, BigDecimal)
      aliases: [Fixed-point decimal, DECIMAL, NUMERIC, BigDecimal]
      what: An amount is an exact decimal of declared precision, stored with its currency code.
      fits: Tax and pricing need fractional precision and people query the amounts in SQL.
      misfits: Clients or JSON parsers silently turn decimals into floating point.
    - name: Floating point
      aliases: [float, double precision]
      what: An amount is a binary floating-point number.
      fits: Values are estimates for statistics or simulation.
      misfits: Amounts are billed or reconciled, since most decimal fractions cannot be held exactly.
      is_pitfall: true
    - name: Money value object
      aliases: [Money pattern, Joda-Money, Dinero.js, JavaMoney]
      what: A type binds an exact amount to its currency and owns rounding and allocation.
      fits: Several currencies are handled and mixing them must be an error.
      misfits: There is one currency and little arithmetic to justify the mapping code.
    - name: Scaled integer (micros)
      aliases: [micros, units and nanos, amount with scale]
      what: An amount is a whole number of tiny fixed fractions of the currency unit.
      fits: Metered or advertising prices are far below a penny and must add up exactly.
      misfits: Large totals overflow, or systems disagree about the scale.
    - name: Database money type
      aliases: [PostgreSQL money, SQL Server money]
      what: An amount uses the engine's own currency type with a fixed scale.
      fits: An existing schema with one currency already uses it.
      misfits: Several currencies, careful division or portability are needed.
      is_pitfall: true
  must_haves:
    - says:
        - Amounts must be exact with no rounding errors
        - Totals must reconcile to the penny
        - Finance will not accept totals that are a cent out
        - Invoice lines have to add up precisely to the bank statement
      cues: [exact, rounding, reconcile, penny, cent out, add up]
      fails: [Floating point]
      depends: [Database money type]
    - says:
        - Prices must hold fractions of a cent
        - We need sub-cent precision for usage rates
        - We cannot round unit rates to whole cents
        - We charge thousandths of a penny for each API call
      cues: [fraction, sub-cent, decimal places, precision, thousandths, unit rate]
      fails: [Integer minor units (cents)]
      depends: [Database money type, Money value object, Floating point]
    - says:
        - We must support currencies with different numbers of decimals
        - The model must be multi-currency
        - We cannot assume that every amount has two digits after the point
        - We bill in dollars, Japanese yen and Kuwaiti dinars
      cues: [currencies, multi-currency, multicurrency, yen, dinar, ISO 4217]
      fails: [Database money type]
      depends: [Floating point]
    - says:
        - Amounts must be plain integers in storage and messages
        - We cannot rely on a decimal type, since our clients and database have none
        - The payment provider's API takes only whole numbers
      cues: [integer, whole number, no decimal type]
      fails: ['Fixed-point decimal (NUMERIC, BigDecimal)', Floating point, Database money type]
      depends: [Money value object]
    - says:
        - An amount must never be separated from its currency
        - Code must not be able to add euros to dollars
        - Mixing currencies in a sum has to raise an error
      cues: [its currency, mixing currenc, euros to dollars, currency mismatch]
      fails: [Floating point, Database money type]
      depends: [Integer minor units (cents), 'Fixed-point decimal (NUMERIC, BigDecimal)', Scaled integer (micros)]

- topic: Dates and time zones
  type: data_model
  asks:
    - How should we store timestamps and time zones?
    - Appointments show up an hour out after the clocks change, so how should times be saved?
    - Do we keep everything in UTC or in local time?
    - Convention for date and time columns
    - Users in Australia see their orders dated the day before. How should we record when things happen?
    - Our servers write naive local datetimes, and one hour appears twice every autumn. What should we save instead?
    - A meeting booked for nine next year must stay at nine even if daylight saving rules change. What do we store?
    - Some columns hold epoch milliseconds, others ISO strings without an offset, and they never line up. What should the convention be?
    - After we moved the database to another region, every created_at shifted by five hours. How do we stop that happening?
  criteria:
    Correctness: How well does it survive daylight saving and changes to zone rules?
    Comparability: How easily are times from different places ordered and subtracted?
    Intent: How well does it keep the local time that a person meant?
    Simplicity: How easily can every developer and tool apply it?
  options:
    - name: UTC everywhere
      aliases: [store in UTC, timestamptz, UTC instants]
      what: Every moment is stored in UTC and converted only for display.
      fits: The values record when something happened.
      misfits: Future local appointments must keep their clock time when zone rules change.
    - name: Local time with an IANA zone name
      aliases: [Local time with a zone name, IANA time zone, wall-clock time, ZonedDateTime]
      what: The clock time and its named zone are stored, and the instant is derived.
      fits: People schedule future events in a particular place.
      misfits: Values are mostly sorted across zones, or fall in the repeated hour in autumn.
    - name: Timestamp with offset
      aliases: [DateTimeOffset, OffsetDateTime, ISO 8601 with offset]
      what: The local time is stored with its distance from UTC at that moment.
      fits: Past events must show both the instant and the clock time where they occurred.
      misfits: Future times are calculated, since an offset carries no daylight saving rules.
    - name: Unix epoch number
      aliases: [Unix time, epoch milliseconds, Unix timestamp]
      what: A moment is an integer count of time since a fixed origin.
      fits: Machines exchange many timestamps, or the store has no date type.
      misfits: People query the data, or seconds and milliseconds get confused.
    - name: Local time without a zone
      aliases: [naive datetime, server local time, floating time]
      what: Only the calendar date and clock time are stored, with the zone left implicit.
      fits: The value is the same everywhere, like a birthday or a morning alarm.
      misfits: Moments from different places or seasons must be compared.
  must_haves:
    - says:
        - Future events must keep their local time if zone rules change
        - A nine o'clock meeting must stay at nine across daylight saving
        - A nine o'clock appointment may not shift when a government changes summer time
        - Bookings made a year ahead stay at the same hour on the venue's clock
      cues: [daylight, DST, zone rules, clocks change, wall-clock, summer time, appointment]
      fails: [UTC everywhere, Timestamp with offset, Unix epoch number]
      depends: [Local time without a zone]
    - says:
        - Events from different time zones must be ordered unambiguously
        - Every timestamp must identify one instant
        - We cannot have an hour that occurs twice in the log each autumn
        - Records from offices around the world are merged into one timeline
      cues: [unambiguous, ordered, instant, different time zones, timeline, occurs twice]
      fails: [Local time without a zone]
      depends: [Local time with an IANA zone name]
    - says:
        - We must keep the original local time of each event
        - The user's offset must be preserved
        - We cannot lose what the clock showed where the event took place
        - Reports show each entry at the hour at which the user experienced it
      cues: [original local, offset, original time zone, clock showed, as entered]
      fails: [UTC everywhere, Unix epoch number]
      depends: [Local time without a zone]
    - says:
        - Stored values must compare directly with no zone conversion
        - We cannot consult time zone rules to sort or filter rows
        - Range queries run on one indexed column of absolute times
      cues: [zone conversion, absolute time, range quer, compare directly]
      fails: [Local time with an IANA zone name, Local time without a zone]
      depends: [Timestamp with offset]
    - says:
        - Dates must be readable in the database without conversion
        - Analysts have refused to work with raw numbers of seconds
        - Reports use native date columns and SQL date functions
      cues: [readable, date functions, native date, raw numbers]
      fails: [Unix epoch number]

- topic: Translated content storage
  type: data_model
  asks:
    - How should we store multilingual content in the database?
    - Product names and descriptions must exist in several languages, so where does each version go?
    - Translation table or a JSON column for localised fields?
    - Schema for per-locale versions of records
    - We have title_en, title_fr and title_de, and every new language needs a migration. What should we do instead?
    - Editors write articles in several languages, and missing ones should fall back to English. How do we lay out the tables?
    - We duplicate the whole product row for each language, and the copies drift apart. How should we hold the text?
    - The interface is translated, but category names come from the database and still show in English. Where do their translations go?
    - Shoppers must sort and filter listings by name in their own locale, and we are adding twelve more. How do we store the names?
  criteria:
    Adding languages: How easily is another language introduced?
    Querying: How well can content be searched and sorted in each language?
    Editorial workflow: How well can translations be tracked and published separately?
    Simplicity: How little does it complicate reads and writes?
  options:
    - name: Translation table per entity
      aliases: [translations table, Globalize, django-parler]
      what: A companion table holds one row of translated fields for each record and locale.
      fits: Languages are many and each needs its own indexes, constraints and status.
      misfits: Extra tables and fallback joins are too much for a few short labels.
    - name: JSON column keyed by locale
      aliases: [JSONB translations, locale map]
      what: Each translated field holds a map from locale to text.
      fits: Translations are loaded with their record and languages are added freely.
      misfits: Each language needs its own uniqueness, sorting or approval.
    - name: Column per language
      aliases: [suffixed columns, django-modeltranslation]
      what: Each translated field is repeated as a column for every language.
      fits: There are two or three languages and they will not change.
      misfits: Each new language would mean migrating many tables.
    - name: Separate record per locale
      aliases: [document-level translation, linked locale copies]
      what: Each language has a whole record of its own, linked to its siblings.
      fits: Markets write different content and publish on their own schedules.
      misfits: Shared fields such as prices must stay identical across the copies.
    - name: Central table of translated strings
      aliases: [generic translation table, key-value translations]
      what: One table holds all translated text by key and locale.
      fits: Translators want one place for short texts from many kinds of record.
      misfits: Lists need a join for each field, and foreign keys cannot protect the rows.
    - name: Keys into resource files
      aliases: [gettext, message catalogues, resource bundles]
      what: Records hold keys whose translations ship with the application.
      fits: The texts are fixed labels that change only with releases.
      misfits: Editors or users create content while the system runs.
  must_haves:
    - says:
        - A language must be added without a schema change
        - New locales must need no migration
        - We cannot alter tables each time we enter a new market
        - Administrators switch on further languages from a settings screen
      cues: [schema change, migration, new locale, new language, new market, alter tables]
      fails: [Column per language]
    - says:
        - Editors must change translations without a deployment
        - Translated content is edited at run time
        - Translators cannot wait for engineers to ship a build
        - Marketing edits the wording in every language on the live site
      cues: [editor, deployment, run time, runtime, release, translators, live site]
      fails: [Keys into resource files]
    - says:
        - Each language must be approved and published separately
        - Translations need their own draft status
        - The English page may not be held up while the German one is reviewed
        - Each market signs off its own version and goes live on its own date
      cues: [publish, approv, draft, workflow, sign off, signs off, go live]
      fails: [Keys into resource files]
      depends: [JSON column keyed by locale, Column per language, Central table of translated strings]
    - says:
        - A record and its translations must be read without joins
        - We cannot add a join to every product listing
        - One row has to hold the text in all languages
      cues: [without joins, no join, add a join, one row]
      fails: [Translation table per entity, Central table of translated strings, Separate record per locale]
    - says:
        - Translations must be ordinary typed columns
        - Our database and reporting tools cannot query or index JSON
        - Each language's text needs plain length and uniqueness constraints
      cues: [typed columns, index JSON, no JSON, uniqueness]
      fails: [JSON column keyed by locale, Keys into resource files]
      depends: [Central table of translated strings]

- topic: Enumerations and status values
  type: data_model
  asks:
    - How should enumerated values be stored in the database?
    - An order can be pending, paid or shipped, so what goes in that column?
    - Native enum, lookup table or plain string?
    - Representation of status fields and fixed lists of codes
    - The status column contains Active, active and ACTVE. How do we restrict it to the allowed values?
    - Rows say state 3 or 7, and nobody knows what that means without reading the code. What should we store?
    - Someone reordered a Java enum, and every saved ordinal changed meaning. How should we persist these?
    - Removing a value from a Postgres enum took a painful ALTER TYPE migration. Is there a better way to hold such lists?
    - The dropdown of priorities is hard-coded, and admins want to add, relabel and retire choices. Where should the list live?
  criteria:
    Integrity: How well are invalid values kept out?
    Changeability: How easily are values added, renamed and retired?
    Readability: How clear is the stored value to somebody querying it?
    Simplicity: How few tables and joins does it need?
  options:
    - name: Text with a check constraint
      aliases: [CHECK constraint, constrained varchar]
      what: The value is stored as a word, and a constraint lists those allowed.
      fits: Developers own a short list that changes now and then.
      misfits: Users manage the list, or values need labels and other attributes.
    - name: Lookup table
      aliases: [reference table, code table]
      what: The allowed values are rows in a table to which a foreign key points.
      fits: Values have labels or ordering, or are managed by administrators.
      misfits: Code branches on each value, so rows and code must be kept in step.
    - name: Native enum type
      aliases: [PostgreSQL enum, MySQL ENUM, database enum]
      what: The database defines a type with a fixed list of labels.
      fits: The list is stable and should be compact and readable.
      misfits: Values are removed or reordered, or the schema must be portable.
    - name: String checked only by the application
      aliases: [application enum, plain string, unconstrained varchar]
      what: The column takes any text, and an enumeration in the code limits it.
      fits: One application writes the data and its values change often.
      misfits: Scripts or other services can write misspelt values.
    - name: Integer codes
      aliases: [ordinal enum, smallint codes]
      what: The column holds a number whose meaning is defined in the code.
      fits: Tables are huge and names should change without touching rows.
      misfits: Analysts read the data, or reordering the code silently changes meanings.
    - name: Status transition table
      aliases: [status history table, state transitions log]
      what: Each change of status is a new row, and the latest one is current.
      fits: The time and author of each step in a lifecycle matter.
      misfits: The value is a simple category, or filtering by current status must stay trivial.
  must_haves:
    - says:
        - The database must reject invalid values
        - Allowed values must be enforced by a constraint
        - We cannot let a script or another service write a misspelt status
        - Only values from the approved list can ever reach the column
      cues: [reject, invalid, enforce, constraint, misspel, approved list]
      fails: [String checked only by the application]
      depends: [Integer codes, Status transition table]
    - says:
        - Administrators must add values without a deployment
        - The list must be configurable at run time
        - The business cannot wait for a release to get a new category
        - Operations staff maintain the list themselves on an admin screen
      cues: [administrator, deployment, configurable, run time, runtime, admin screen, without a release]
      fails: [Text with a check constraint, Native enum type, String checked only by the application, Integer codes]
      depends: [Status transition table]
    - says:
        - We must know when each status was entered
        - The history of transitions must be kept
        - We cannot lose the earlier states when an order moves on
        - Service level reports measure how long each ticket spent at every stage
      cues: [history, transitions, when each, time in, how long, earlier states]
      fails: [Text with a check constraint, Lookup table, Native enum type, String checked only by the application, Integer codes]
    - says:
        - Values must be readable in the row without a join
        - Analysts have refused to decode magic numbers
        - Exports and raw queries have to show the status as a word
      cues: [readable, magic number, without a join, self-describing]
      fails: [Integer codes]
      depends: [Lookup table, Status transition table]
    - says:
        - The schema must be portable between database engines
        - We cannot use column types that only one vendor has
        - The same tables are created on SQLite, SQL Server and PostgreSQL
      cues: [portab, database engines, vendor-specific, standard SQL]
      fails: [Native enum type]

- topic: Ledger and balances
  type: data_model
  asks:
    - How should we model account balances and movements of money?
    - How do we keep track of what is in each customer's wallet and explain how it got there?
    - Should a balance be a stored column or the sum of its transactions?
    - Adopt a double-entry ledger for credits and payments
    - We run UPDATE on a balance field, and support cannot explain why a customer is ten pounds short. How should we record it?
    - Finance cannot reconcile our payouts, fees and refunds with the bank statement. How should we track where the money went?
    - A transfer debited one account but never credited the other, and nobody noticed for weeks. What design makes the books add up?
    - Users top up prepaid credit, spend it and sometimes have funds on hold. How do we know what is available?
    - Auditors object that we correct mistakes by editing old transactions instead of posting reversals. How should we keep the accounts?
  criteria:
    Auditability: How well can each balance be explained and reconciled?
    Correctness: How well does it prevent double spending and lost amounts?
    Throughput: How well does it cope with busy accounts?
    Effort: How little must we build and learn?
  options:
    - name: Double-entry ledger
      aliases: [double-entry bookkeeping, journal and postings, debits and credits]
      what: Each movement is an immutable set of entries across accounts that sums to zero.
      fits: Real money moves between parties and must be reconciled and audited.
      misfits: The balance is a simple allowance that does not justify a chart of accounts.
    - name: Mutable balance column
      aliases: [stored balance, update in place]
      what: One number for each account is updated under a lock.
      fits: The value is a low-stakes quota whose history nobody needs.
      misfits: Anybody must explain a balance or find where an error arose.
    - name: Single-entry transaction log
      aliases: [append-only transactions, running balance, sum of transactions]
      what: Signed amounts are appended for each account, and their sum is its balance.
      fits: Points or prepaid credits need a statement but no counterpart accounts.
      misfits: Transfers, fees and settlements must be shown to balance overall.
    - name: Event-sourced accounts
      aliases: [event sourcing, account event stream]
      what: Each account is a stream of business events from which balances are projected.
      fits: The system is already event-sourced and its account rules are rich.
      misfits: Transfers must be atomic across accounts, or lagging projections are unacceptable.
    - name: Ledger product (TigerBeetle, Formance)
      aliases: [TigerBeetle, Formance, Modern Treasury, ledger as a service]
      what: A specialised database or service enforces double entry behind an API.
      fits: Volumes or contention are high and the team prefers proven invariants to its own.
      misfits: Postings must commit together with other application data.
      hosting: either
  must_haves:
    - says:
        - Every balance must be explained by an immutable history
        - Auditors must be able to trace each movement
        - We may never overwrite or delete a posted amount
        - The regulator can ask which movements led to any balance
      cues: [audit, immutable, trace, history, overwrite, append-only]
      fails: [Mutable balance column]
    - says:
        - Debits and credits must always balance
        - Finance requires double-entry books
        - Money may not appear in one account without leaving another
        - Finance needs books in which every entry has an equal and opposite one
      cues: [debit, double-entry, double entry, trial balance, sum to zero, equal and opposite, zero-sum]
      fails: [Mutable balance column, Single-entry transaction log]
      depends: [Event-sourced accounts]
    - says:
        - Postings must commit in the same transaction as our other data
        - The ledger must live in our existing database
        - We cannot have an order saved while its posting fails in another system
        - The books have to live in the PostgreSQL database beside our orders
      cues: [same transaction, existing database, same database, another system, dual write]
      fails: ['Ledger product (TigerBeetle, Formance)']
      depends: [Event-sourced accounts]
    - says:
        - A transfer must check and update both balances atomically
        - We cannot allow an overdraft because a projection was behind
        - Spending is authorised against the exact balance at that instant
      cues: [overdra, double spend, double-spend, negative balance, eventual]
      depends: [Event-sourced accounts, Single-entry transaction log]
    - says:
        - We must not build the ledger logic ourselves
        - Nobody on the team knows bookkeeping well enough to write a ledger
        - Management wants a proven, ready-made ledger engine
      cues: [ready-made, off-the-shelf, off the shelf, ourselves, in-house]
      fails: [Double-entry ledger, Mutable balance column, Single-entry transaction log, Event-sourced accounts]

- topic: Geospatial data
  type: data_model
  asks:
    - How should we store and index geospatial data?
    - How do we find the shops or drivers nearest to a customer?
    - How do we tell which delivery area an address falls in?
    - Representation of coordinates and polygons for location queries
    - We load every branch and run the haversine formula in a loop to find those within five miles. What would be faster?
    - Panning the map takes seconds while we fetch the pins inside the visible box. How should we index them?
    - Zones are drawn as GeoJSON shapes, and we approximate them with lists of postcodes. How do we check whether a point is inside?
    - Vehicles report GPS positions every few seconds, and dispatch needs the closest free one. How should we hold their locations?
    - We receive shapefiles of boundaries and must work out which ones overlap or cross a route. Where should that geometry go?
  criteria:
    Spatial power: How well does it handle our shapes, distances and projections?
    Query speed: How quickly does it answer proximity queries at our scale?
    Update rate: How well does it cope with positions that keep changing?
    Simplicity: How little does it add to what we run?
  options:
    - name: Spatial database types (PostGIS)
      aliases: [PostGIS, geography column, SpatiaLite, SQL Server spatial]
      what: Points, lines and polygons are typed columns with spatial indexes and functions.
      fits: Exact distances, containment and joins with business data are needed.
      misfits: Locations are only displayed, or huge numbers of positions change every second.
    - name: Latitude and longitude columns
      aliases: [lat/lng columns, haversine, bounding box query]
      what: Two numbers are filtered by a bounding box and then by a distance formula.
      fits: There are modest numbers of points and only simple radius searches.
      misfits: Areas, routes or large nearest-neighbour searches are needed.
    - name: Grid cells (H3, geohash)
      aliases: [H3, geohash, S2]
      what: Each location is given the identifier of a cell, which any store can index.
      fits: Points are aggregated or sharded by area at large scale.
      misfits: Boundaries must be exact, since cells only approximate them.
    - name: Geo fields in a search or document store
      aliases: [Elasticsearch geo, geo_point, MongoDB 2dsphere]
      what: Points and shapes are indexed beside the text and attributes of each document.
      fits: Distance is one filter or ranking signal among many in a search.
      misfits: Spatial joins, projections or editing of geometry are required.
    - name: In-memory geo index (Redis GEO)
      aliases: [Redis GEO, Valkey geo]
      what: Current positions are held in memory and searched by radius or box.
      fits: Vehicles or couriers report constantly and only their latest position matters.
      misfits: Polygons, history or rich filters are needed.
      needs: [Redis]
  must_haves:
    - says:
        - We must test exactly whether a point lies in a polygon
        - Geofences must follow real boundaries
        - We cannot approximate delivery zones with circles or boxes
        - Each address has to be matched to the precise district outline that contains it
      cues: [polygon, geofenc, boundar, intersect, delivery zone, outline]
      fails: [Latitude and longitude columns, In-memory geo index (Redis GEO)]
      depends: ['Grid cells (H3, geohash)']
    - says:
        - We must convert between coordinate reference systems
        - Data arrives in national map projections
        - We cannot assume that all data arrives as GPS latitude and longitude
        - Surveyors supply national grid coordinates that have to be transformed
      cues: [projection, coordinate reference, SRID, CRS, EPSG, national grid, reproject, datum]
      fails: [Latitude and longitude columns, 'Grid cells (H3, geohash)', Geo fields in a search or document store, In-memory geo index (Redis GEO)]
    - says:
        - It must work in our database with no extension or extra store
        - We cannot install database extensions or add a service
        - The DBAs have refused to install plug-ins, and we cannot run another server
        - Only the stock database with ordinary column types is available
      cues: [extension, extra store, add a service, new infrastructure, plug-in, plugin, stock database]
      fails: [Geo fields in a search or document store, In-memory geo index (Redis GEO)]
      depends: [Spatial database types (PostGIS)]
    - says:
        - Live positions must be kept out of the main database
        - We cannot write every vehicle's location to the primary each second
        - A huge fleet reports constantly, and only the latest position matters
      cues: [live position, each second, every second, latest position]
      fails: [Spatial database types (PostGIS), Latitude and longitude columns]
      depends: ['Grid cells (H3, geohash)', Geo fields in a search or document store]

- topic: Recurring events
  type: data_model
  asks:
    - How should we model recurring calendar events and their exceptions?
    - How do we save a booking that repeats every Tuesday when one week can be moved or cancelled?
    - Should we store the recurrence rule or every occurrence?
    - Data model for repeating appointments and shifts
    - Creating a weekly class inserts five years of rows, and changing its time means updating them all. How should we store it?
    - Users want to edit this meeting only, or this and all following ones, as in Outlook. How do we model that?
    - Our repeat column allows daily or weekly, and now people want the last Friday of each month. What should we do?
    - We import iCalendar files with RRULE and EXDATE, and must show a month view quickly. What do we save?
    - A rota repeats fortnightly with no end date, skips holidays, and must be checked for clashes. How should we represent it?
  criteria:
    Expressiveness: How well does it capture our patterns and exceptions?
    Range queries: How easily can we find what falls in a period or clashes?
    Editing: How easily is one occurrence or the rest of a series changed?
    Simplicity: How little code and background work does it need?
  options:
    - name: Recurrence rule (RRULE) expanded on read
      aliases: [Recurrence rule expanded on read, RRULE, iCalendar rule, rule with exceptions]
      what: A series stores one rule and its exceptions, and occurrences are computed when asked for.
      fits: Series may be endless and are exchanged with other calendars.
      misfits: The database must search or detect clashes across many series.
    - name: Materialised occurrences (a row for each)
      aliases: [A row for every occurrence, materialised occurrences, pre-generated instances]
      what: All occurrences are created as ordinary rows when the series is saved.
      fits: Series are finite and each occurrence has its own bookings or attendance.
      misfits: Series never end, or editing one would rewrite very many rows.
    - name: Rule with a rolling window of occurrences
      aliases: [hybrid recurrence, rolling horizon]
      what: The rule is the source of truth, and a job creates rows for the coming months.
      fits: Endless series also need fast range queries and clash checks.
      misfits: The team does not want to keep generated rows in step with edited rules.
    - name: Simple frequency columns
      aliases: [interval and weekday columns, weekly pattern table]
      what: A few columns state the interval, weekdays and end date.
      fits: Patterns are plain, such as opening hours or a weekly class.
      misfits: Users need rules like the last Friday of the month, or many exceptions.
    - name: Next occurrence only
      aliases: [next due date, generate on completion]
      what: Only the upcoming occurrence exists, and finishing it creates the following one.
      fits: The items are chores, reminders or renewals that are handled one at a time.
      misfits: People view or edit a calendar of future occurrences.
  must_haves:
    - says:
        - A series must be able to repeat for ever
        - Events may have no end date
        - We cannot make users choose a last date for a weekly meeting
        - Most schedules are open-ended
      cues: [for ever, forever, no end, indefinite, infinite, open-ended, last date]
      fails: [Materialised occurrences (a row for each)]
    - says:
        - Any single future occurrence can be moved or cancelled
        - We must support exceptions to a series
        - Skipping one week may not change the rest of the series
        - Users shift next month's session alone to a different day
      cues: [exception, single occurrence, one occurrence, cancel, reschedul, skip, this event only]
      fails: [Next occurrence only]
      depends: [Simple frequency columns]
    - says:
        - The database must prevent double bookings
        - Overlapping occurrences must be rejected by a constraint
        - Two people may never hold the same room at the same time
        - A constraint has to reject a booking that collides with any repeat
      cues: [double book, double-book, overlap, clash, conflict, collid, same room]
      fails: [Recurrence rule (RRULE) expanded on read, Simple frequency columns, Next occurrence only]
      depends: [Rule with a rolling window of occurrences]
    - says:
        - Series must round-trip with iCalendar
        - We must sync recurrence with Google Calendar and Outlook
        - We cannot lose repeat patterns when syncing with people's calendars
        - Series are imported and exported as ICS files
      cues: [iCal, RRULE, Outlook, Google Calendar, CalDAV, ICS, RFC 5545]
      fails: [Next occurrence only]
      depends: [Materialised occurrences (a row for each), Simple frequency columns]
    - says:
        - No background job may be needed to generate occurrences
        - We cannot run a scheduler to keep future rows topped up
        - Any date, however distant, has to show its events without pre-generation
      cues: [background job, scheduler, cron, pre-generat]
      fails: [Rule with a rolling window of occurrences]
      depends: [Materialised occurrences (a row for each), Next occurrence only]
