import { fault, fine } from "../../../support/checking.ts";
import { expressionTable } from "./table.ts";

expressionTable({
  "expression/attribute-of-list": [
    ["local.users«.name»", "local.users[*].name"],
    ["upper(local.users«.name»)", "upper(local.users[0].name)"],
    ["upper(local.users«.nmae»)", "upper(local.users[0].name)", 'the nearest name is "name"'],
    ['join(",", local.users«.name»)', 'join(",", local.users[*].name)'],
    ["local.users«.name»[1]", "local.users[1].name"],
    ["upper(toset(local.users)«.name»)", "upper(tolist(toset(local.users))[0].name)"],
    [
      "[for user in «[local.users]» : [user.name, user.team]]",
      "[for user in flatten([local.users]) : [user.name, user.team]]",
    ],
    ["flatten([local.mixed]«.ports»)", "flatten([local.mixed][*].ports)"],
    ["local.zones«.length»", "length(local.zones)"],
    ["local.zones«.ids»", "local.zones"],
    ["local.users«.height»", undefined, 'no "height" either'],
  ],
  "expression/set-indexed": [
    ["local.set«[0]»", "tolist(local.set)[0]"],
    ['"zone-${local.set«.0»}"', '"zone-${tolist(local.set).0}"'],
    ['local.set«["a"]»'],
  ],
  "expression/missing-attribute": [
    ["local.tags«.taem»", "local.tags.team"],
    ["local.by_name[*]«.team»", "values(local.by_name)[*].team", "a splat does not go over"],
    ["local.tags«.colour»", undefined, 'It has "stage" and "team"'],
    ["local.nested«.port»", "local.nested.database.port"],
    ["local.by_name«.team»", "values(local.by_name)[*].team"],
    ["[for user in local.users : user«.naem»]", "[for user in local.users : user.name]"],
    ["sensitive(local.tags)«.colour»", undefined, /^(?![\s\S]*stage)/],
  ],
  "expression/missing-key": [
    ['local.tags«["stgae"]»', 'local.tags["stage"]'],
    ["local.tags«[local.name]»", undefined, /set at main.tf:2\b.*"stage" and "team"/],
    ["local.tags«[0]»", "values(local.tags)[0]"],
    ["local.tags«[0]».team", "local.tags.team"],
  ],
  "expression/index-out-of-range": [
    ["local.zones«[2]»", "local.zones[1]", "from 0 to 1"],
    ["local.zones«[7]»"],
    ["local.zones«[-1]»", "local.zones[length(local.zones) - 1]"],
    ['split(",", local.csv)«[-1]»', 'reverse(split(",", local.csv))[0]'],
    ["local.zones«[length(local.zones)]»", "local.zones[length(local.zones) - 1]"],
  ],
  "expression/null-access": [
    ["local.nothing«.host»", "local.nothing == null ? null : local.nothing.host"],
    ["upper(local.nothing«[0]»)"],
  ],
  "expression/no-attributes": [
    ["local.name«.id»", "local.name"],
    ["[for key, user in local.by_name : key«.team»]", "[for key, user in local.by_name : user.team]"],
    ["[for key in keys(local.by_name) : key«.team»]", "[for key in keys(local.by_name) : local.by_name[key].team]"],
    ["local.name«[0]»", "local.name"],
    ["local.name«.length»", "length(local.name)"],
    ["local.json«.port»", "jsondecode(local.json).port"],
  ],
  "expression/invalid-index": [
    ['local.users«["name"]»', 'local.users[0]["name"]'],
    ['local.zones«["a"]»'],
    ["local.by_name«[local.users[0]]»", "local.by_name[local.users[0].name]"],
    ["local.tags«[null]»"],
  ],
});

fault("expression/attribute-of-list", "a nested block of which there can be only one", {
  broken: `
    resource "aws_instance" "web" {
      ami           = "ami-1"
      instance_type = "t3.micro"
    }
    output "volume" {
      value = aws_instance.web.root_block_device«.volume_id»
    }`,
  repair: [["device.volume_id", "device[0].volume_id"]],
  safety: "safe",
});

fault("expression/attribute-of-list", "the list that the block counts over", {
  broken: `
    variable "disks" {
      type = list(object({ size = number }))
    }
    resource "random_id" "disk" {
      count       = length(var.disks)
      byte_length = var.disks«.size»
    }`,
  repair: [["disks.size", "disks[count.index].size"]],
});

fault("expression/missing-attribute", "the iterator of a dynamic block", {
  broken: `
    variable "retries" {
      type    = list(object({ attempts = number }))
      default = [{ attempts = 2 }]
    }
    data "http" "health" {
      url = "https://example.com"
      dynamic "retry" {
        for_each = var.retries
        content {
          attempts = retry«.attempts»
        }
      }
    }`,
  repair: [["retry.attempts", "retry.value.attempts"]],
  safety: "safe",
});

fault("expression/missing-attribute", "an attribute that the variable's type drops", {
  broken: `
    variable "database" {
      type    = object({ engine = string })
      default = { engine = "postgres", port = 5432 }
    }
    output "port" {
      value = var.database«.port»
    }`,
  says: "add port to the type of var.database",
});

fault("expression/missing-key", "a key from a variable file", {
  broken: {
    "main.tf": `
      variable "stage" {}
      output "workers" {
        value = { dev = 1, prod = 6 }«[var.stage]»
      }`,
    "terraform.tfvars": 'stage = "Prod"\n',
  },
  says: "terraform.tfvars:1",
  repair: [['"Prod"', '"prod"']],
  safety: "review",
});

fault("expression/missing-key", "a map indexed with count.index", {
  broken: `
    variable "sizes" {
      default = { small = 1, large = 8 }
    }
    resource "terraform_data" "size" {
      count = length(var.sizes)
      input = var.sizes«[count.index]»
    }`,
  repair: [["var.sizes[", "values(var.sizes)["]],
});

fault("expression/missing-key", "an instance that for_each does not make", {
  broken: `
    resource "terraform_data" "team" {
      for_each = toset(["red", "blue"])
    }
    output "team" {
      value = terraform_data.team«["bleu"]».id
    }`,
  repair: [['"bleu"', '"blue"']],
});

fault("expression/index-out-of-range", "a required argument reads a resource that is switched off", {
  broken: `
    variable "enabled" {
      default = false
    }
    resource "random_integer" "size" {
      count = var.enabled ? 1 : 0
      min   = 1
      max   = 8
    }
    resource "random_id" "suffix" {
      byte_length = random_integer.size«[0]».result
    }`,
  repair: [["  byte_length", "  count = var.enabled ? 1 : 0\n\n  byte_length"]],
});

fault("expression/index-out-of-range", "a count larger than the list", {
  broken: `
    resource "terraform_data" "zone" {
      count = 3
      input = ["a", "b"]«[count.index]»
    }`,
  says: "element()",
});

fault("expression/no-attributes", "several attributes of a string have no repair", {
  broken: `
    resource "terraform_data" "user" {
      for_each = toset(["ada"])
      input    = [each.value«.name», each.value«.team»]
    }`,
});

fault("expression/no-attributes", "each.key for each.value", {
  broken: `
    resource "terraform_data" "user" {
      for_each = { ada = { team = "core" } }
      input    = each.key«.team»
    }`,
  repair: [["each.key", "each.value"]],
});

fine(
  "reads that are guarded",
  `
  resource "terraform_data" "canary" {
    count = 0
  }
  locals {
    tags = { team = "core" }
    a    = try(terraform_data.canary[0].id, local.tags.owner, null)
    b    = length(terraform_data.canary) > 0 ? terraform_data.canary[0].id : null
  }`,
);

fine(
  "a shape that only another major version's schema shows",
  `
  terraform {
    required_providers {
      aws = { source = "hashicorp/aws", version = "~> 2.0" }
    }
  }
  resource "aws_acm_certificate" "shop" {
    domain_name = "shop.example.com"
  }
  output "record" {
    value = aws_acm_certificate.shop.domain_validation_options[0].resource_record_name
  }`,
);

fine(
  "null behind a for_each that cannot be told",
  `
  variable "rules" {}
  variable "attachment" {
    type    = object({ name = string })
    default = null
  }
  resource "terraform_data" "attachment" {
    for_each = var.attachment == null ? {} : var.rules
    input    = var.attachment.name
  }`,
);

for (const elements of ["[local.settings.retry]", "[for retry in local.settings.retries : retry]", "[var.retry]"]) {
  fine(
    `a missing attribute in a dynamic block that is switched off, and would be over ${elements}`,
    `
    variable "retry" {}
    locals {
      settings = { url = "https://example.com" }
    }
    data "http" "health" {
      url = local.settings.url
      dynamic "retry" {
        for_each = lookup(local.settings, "retry", null) != null ? ${elements} : []
        content {
          attempts = local.settings.retry.attempts
        }
      }
    }`,
  );
}
