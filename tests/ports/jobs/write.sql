CREATE TABLE account(id INTEGER PRIMARY KEY, owner TEXT, balance REAL);
CREATE INDEX by_owner ON account(owner);
BEGIN;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
INSERT INTO account SELECT i, printf('ownér %d', i * 7919 % 1000), i % 977 / 4.0 FROM n;
COMMIT;

-- Small enough that the change spills to the file, and has to be undone from the journal.
PRAGMA cache_size = 10;
BEGIN;
UPDATE account SET balance = 0;
ROLLBACK;

BEGIN;
DELETE FROM account WHERE id % 3 = 0;
SAVEPOINT inner_change;
DELETE FROM account;
ROLLBACK TO inner_change;
COMMIT;
SELECT count(*), sum(balance) FROM account;
