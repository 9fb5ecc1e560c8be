"""The studio's routes of curation, served in this process."""

import json

from fastapi.testclient import TestClient

from chartwright.packs.curation.file import curation_table
from chartwright.studio.workbench.app import create_app
from chartwright.studio.workbench.pool import JobPool


def without_workers(monkeypatch):
    async def result(_, task):
        return task()

    monkeypatch.setattr(JobPool, "result", result)


def started_studio(out, pack=None):
    return TestClient(create_app(out, pack and str(pack)), base_url="http://localhost")


class Curator:
    """A studio with one tab."""

    def __init__(self, out, pack=None):
        self.client, self.id = started_studio(out, pack), None
        self.do("resume")

    @property
    def query(self):
        return {"pack": self.id} if self.id else {}

    def post(self, route, **body):
        headers = {"Content-Type": "application/json"}
        return self.client.post(f"/api/pack/{route}", params=self.query, content=json.dumps(body), headers=headers)

    def do(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        self.id = (response.json()["pack"] or {}).get("id")
        return response.json()

    def refusal(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code in (400, 409)
        return response.json()["error"]

    def take_in(self, curation):
        query = self.query | {"name": "theirs.json"}
        return (
            self.client.post("/api/pack/take-in", params=query, json=curation_table(curation)).raise_for_status().json()
        )

    @property
    def pack(self):
        return self.post("resume").raise_for_status().json()["pack"]

    @property
    def shelves(self):
        return {shelf["name"]: [entry["chart"] for entry in shelf["charts"]] for shelf in self.pack["shelves"]}

    @property
    def names(self):
        entries = [entry for shelf in self.pack["shelves"] for entry in shelf["charts"]]
        return {entry["chart"]: entry["name"] for entry in entries if entry["name"]}


class Tab(Curator):
    """Another tab on a running studio."""

    def __init__(self, client):
        self.client, self.id = client, None
        self.do("resume")
