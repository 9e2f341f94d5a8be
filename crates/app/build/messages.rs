//! Reads Fluent messages, and checks a translation against the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// By their ids.
pub type Messages = BTreeMap<String, Message>;

#[derive(Debug, Default)]
pub struct Message {
    /// The text outside any braces.
    pub text: String,
    variables: BTreeSet<String>,
    /// The keys of its variants, other than numbers and plural forms.
    cases: BTreeSet<String>,
    /// The arguments that a comment like `# $tile, $count` lists.
    listed: Option<Vec<String>>,
}

pub fn read(source: &str) -> Result<Messages, String> {
    let resource = parse(source).map_err(|(_, errors)| {
        let line = 1 + source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let id = entry.id.name;
        let first_comment = entry.comment.and_then(|it| it.content.first().copied());
        let mut message = Message { listed: first_comment.and_then(names), ..Message::default() };
        let pattern = entry.value.ok_or(format!("{id} has no text"))?;
        message.add_pattern(&pattern).map_err(|cause| format!("{id} {cause}"))?;
        if messages.insert(id.into(), message).is_some() {
            return Err(format!("{id} is there twice"));
        }
    }
    Ok(messages)
}

fn names(comment: &str) -> Option<Vec<String>> {
    let name = |it: &str| it.strip_prefix('$').filter(|it| !it.contains(' ')).map(Into::into);
    comment.trim_end().split(", ").map(name).collect()
}

/// A translation may lack messages. Those that it has must take the arguments of the English, and
/// must use them all if `needs_all`.
pub fn check(ours: &Messages, english: &Messages, needs_all: bool) -> Result<(), String> {
    for (id, message) in ours {
        let original = english.get(id).ok_or(format!("{id} is not in the English file"))?;
        let arguments =
            BTreeSet::from_iter(original.arguments().map_err(|it| format!("{id} {it}"))?);
        if let Some(name) = message.variables.difference(&arguments).next() {
            return Err(format!("{id} has no argument ${name}"));
        }
        if let Some(name) = arguments.difference(&message.variables).next()
            && needs_all
        {
            return Err(format!("{id} leaves out ${name}"));
        }
        if message.cases != original.cases {
            return Err(format!("{id} must have the variants {:?}", original.cases));
        }
    }
    Ok(())
}

impl Message {
    /// In the order that the code passes them, which rewording the message must not change.
    pub fn arguments(&self) -> Result<Vec<String>, &'static str> {
        match &self.listed {
            Some(listed) => Ok(listed.clone()),
            None if self.variables.len() < 2 => Ok(self.variables.iter().cloned().collect()),
            None => Err("needs a comment that lists its arguments, like `# $tile, $count`"),
        }
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), &'static str> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => {
                self.text.push_str(value);
                Ok(())
            }
            PatternElement::Placeable { expression } => self.add_expression(expression),
        })
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> Result<(), &'static str> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.add_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key
                && !PLURAL_FORMS.contains(&name)
            {
                self.cases.insert(name.into());
            }
            self.add_pattern(&variant.value)?;
        }
        self.add_inline(selector)
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) -> Result<(), &'static str> {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                arguments.positional.iter().try_for_each(|it| self.add_inline(it))?;
            }
            _ => return Err("may use only arguments, literals and NUMBER"),
        }
        Ok(())
    }
}
