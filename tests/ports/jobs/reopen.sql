PRAGMA integrity_check;
SELECT owner, count(*), sum(balance) FROM account GROUP BY owner ORDER BY 3 DESC, 1 LIMIT 5;
VACUUM;
PRAGMA page_count;
SELECT count(*), sum(balance), date('2024-02-28', '+2 days') FROM account;
