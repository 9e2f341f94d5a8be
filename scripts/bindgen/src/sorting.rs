//! Puts a module's functions in the order of their names, and then drops the names.
//!
//! wasm-bindgen orders them by size. By name, the copies of a generic function lie side by side,
//! where gzip finds what they share.

use std::collections::HashMap;
use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, Validator,
};

struct Sorter {
    /// The imported functions come first, and stay.
    imports: u32,
    /// The old place of each of the others among them, in the new order.
    order: Vec<u32>,
    /// Its inverse.
    places: Vec<u32>,
}

pub fn by_name(module: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut names, mut count) = (HashMap::new(), 0);
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::FunctionSection(section) => count = section.count(),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(kinds) = section.as_known() else { continue };
                for kind in kinds {
                    let Name::Function(functions) = kind? else { continue };
                    names.extend(functions.into_iter().flatten().map(|it| (it.index, it.name)));
                }
            }
            _ => {}
        }
    }
    let imports = Validator::new().validate_all(module)?.as_ref().function_count() - count;
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by_key(|place| names.get(&(imports + place)));
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by_key(|&place| order[place as usize]);
    let mut sorted = Module::new();
    Sorter { imports, order, places }.parse_core_module(&mut sorted, Parser::new(0), module)?;
    let sorted = sorted.finish();
    Validator::new().validate_all(&sorted)?;
    Ok(sorted)
}

impl Sorter {
    fn sorted<T: Clone>(&self, items: &[T]) -> Vec<T> {
        self.order.iter().map(|&place| items[place as usize].clone()).collect()
    }
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(old
            .checked_sub(self.imports)
            .map_or(old, |place| self.imports + self.places[place as usize]))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        self.sorted(&types).into_iter().for_each(|index| _ = functions.function(index));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        self.sorted(&bodies).into_iter().try_for_each(|body| self.parse_function_body(code, body))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        Ok(())
    }
}
