-- A database of version 1. Each token is 64 times one digit, from 1 to 7.
-- The dates of change are the present, or the finished match would expire.

PRAGMA journal_mode = WAL;
PRAGMA application_id = 1112687699;
PRAGMA user_version = 1;

CREATE TABLE rooms (id TEXT PRIMARY KEY NOT NULL, first_hash TEXT, second_hash TEXT, changed INTEGER NOT NULL, state TEXT NOT NULL);

INSERT INTO rooms VALUES ('aaaaaaaaaaaaaaaa',
  '3138bb9bc78df27c473ecfd1410f7bd45ebac1f59cf3ff9cfe4db77aab7aedd3',
  '4f2e8d65483c641648cdb374ae9d8abd368d269e4ddffe092a8237b8162cddd6',
  unixepoch(),
  '{"type":"room","room":"aaaaaaaaaaaaaaaa","game":"italian","clock":{"seconds":600,"increment":5},"match":2,"began":1798178019,"running":true,"seats":[{"presence":"here","name":"Anna","grace":0,"clock":590000,"ready":false,"draw":true},{"presence":"here","name":"Niccolò","grace":0,"clock":580000,"ready":false,"draw":false}],"rounds":[{"moves":"21-18 10-14 23-19 14x23 28x19","result":"*"}]}');

INSERT INTO rooms VALUES ('bbbbbbbbbbbbbbbb',
  '79bd7d7fd684b399857c582b1b7172ddf277d4fe1b027ec52b28da3ae381e675',
  'f435f2420b50c70ec80865cf8e20b169874165fb8576b48633caf2a8176d2e4a',
  unixepoch(),
  '{"type":"room","room":"bbbbbbbbbbbbbbbb","code":"BCD234","game":"queen-knight","clock":{"seconds":0,"increment":0},"match":0,"began":1798178019,"running":false,"seats":[{"presence":"here","name":"Carla","grace":0,"clock":0,"ready":false,"draw":false},{"presence":"away","name":"Dario","grace":0,"clock":0,"ready":false,"draw":false}],"rounds":[{"moves":"d1d2 e5g6 d2g5 g6f8 g5f5 f8h7 f5h7","result":"1-0","ending":"no-pieces"},{"moves":"d1d3","result":"*"}]}');

INSERT INTO rooms VALUES ('cccccccccccccccc',
  '911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f',
  NULL,
  unixepoch(),
  '{"type":"room","room":"cccccccccccccccc","code":"FGH567","game":"italian","clock":{"seconds":300,"increment":0},"match":0,"began":0,"running":false,"seats":[{"presence":"here","name":"Elena","grace":0,"clock":0,"ready":false,"draw":false},{"presence":"empty"}],"rounds":[]}');

INSERT INTO rooms VALUES ('dddddddddddddddd',
  'e72bbd4d429ac914a8a6c5bd49632ff6b00d4fef42afb443f0b8047df06c85d2',
  NULL,
  unixepoch(),
  '{"type":"room","room":"dddddddddddddddd","game":"italian","clock":{"seconds":0,"increment":0},"match":0,"began":1798178019,"running":false,"seats":[{"presence":"here","name":"Fabio","grace":0,"clock":0,"ready":false,"draw":false},{"presence":"left","name":"Gina","grace":0,"clock":0,"ready":false,"draw":false}],"rounds":[{"moves":"22-18","result":"1-0","ending":"resignation"}]}');

INSERT INTO rooms VALUES ('eeeeeeeeeeeeeeee',
  'c0b6304bd6ce9b3e65150392c91a3aa76803a59c29e46f9fb2b9aac235e58386',
  NULL,
  unixepoch(),
  '{"type":"room","room":"eeeeeeeeeeeeeeee","game":"italian","match":0,"began":0,"running":false,"seats":[{"presence":"here","name":"Ivo","grace":0,"clock":0,"ready":false,"draw":false},{"presence":"empty"}],"rounds":[]}');
