-- A scripted sample. Its player's token is "sample-token".
BEGIN TRANSACTION;
CREATE TABLE attempts (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players,
    fingerprint TEXT NOT NULL,
    chart TEXT NOT NULL,
    key TEXT,
    practice INTEGER NOT NULL,
    started INTEGER NOT NULL,
    milliseconds INTEGER,
    aided INTEGER NOT NULL DEFAULT 0,
    verdict TEXT
);
INSERT INTO "attempts" VALUES(1,'0833167666a0671d34d2d3ec',1,'island/3/2/2k','tiny','sample-attempt-1',0,1000,4200,0,'ranked');
CREATE TABLE bands (
    fingerprint TEXT NOT NULL,
    fastest INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    PRIMARY KEY (fingerprint, fastest)
) WITHOUT ROWID;
INSERT INTO "bands" VALUES('island/3/2/2k',4160,1);
CREATE TABLE players (
    number INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    name TEXT,
    name_removed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "players" VALUES(1,X'0F35D0AE14518B96BD6D3FEC3CA15801FD58C9E048B1CCDEA11A71378F2ACDC9','Sample',0);
CREATE TABLE playtests (
    player INTEGER NOT NULL REFERENCES players,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (player, key)
);
INSERT INTO "playtests" VALUES(1,'sample-attempt-1',7,'{"key":"sample-attempt-1","revision":7,"tester":"sample-tester","fingerprint":"island/3/2/2k","device":"phone","milliseconds":9000,"solved":true,"aided":true,"practice":false,"moves":[{"at":1500,"kind":"mark","filled":[3]},{"at":2500,"kind":"undo","cleared":[3]},{"at":6000,"kind":"hint"},{"at":8000,"kind":"mark","filled":[1,2]},{"at":9000,"kind":"mark","empty":[3,4,5]}],"difficulty":"too-hard","fun":true,"comment":"A scripted sample. <b>Not bold</b>, 難しい"}');
CREATE INDEX attempts_of_player ON attempts (player, fingerprint);
CREATE INDEX ranking ON attempts (fingerprint, milliseconds) WHERE verdict = 'ranked';
COMMIT;
PRAGMA application_id = 1130911602;
PRAGMA user_version = 1;
