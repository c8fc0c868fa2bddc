# Model-written and model-labelled. A request with no study should be asked about.
- say: ["Dipole moment of water", "Hmm, I'd trust that more from a hybrid. Could you give PBE0 a go?"]
  before: 'report(dipole(molecule("water")))'
  study: 'method(functional="PBE0"); report(dipole(molecule("water")))'
- say: ["Energy of methane with LDA", "same but blyp"]
  before: 'method(functional="LDA"); report(energy(molecule("methane")))'
  study: 'method(functional="BLYP"); report(energy(molecule("methane")))'
- say: ["HOMO of ammonia", "Sorry, I was reading the wrong line of my notes, the molecule should have been phosphine."]
  before: 'report(homo(molecule("ammonia")))'
  study: 'report(homo(molecule("phosphine")))'
- say: ["Atomization energy of CO2", "my supervisor only thinks in kcal/mol, so convert it please"]
  before: 'report(atomization_energy(molecule("CO2")))'
  study: 'report(atomization_energy(molecule("CO2")), unit="kcal/mol")'
- say: ["Dipole of formaldehyde", "Let the atoms settle into their minimum before you evaluate it."]
  before: 'report(dipole(molecule("formaldehyde")))'
  study: 'report(dipole(relax(molecule("formaldehyde"))))'
- say: ["Entropy of N2", "and at 800 K?"]
  before: 'report(entropy(molecule("N2")))'
  study: ['report(entropy(molecule("N2"), temperature=800))', 'report(entropy(molecule("N2"), temperature=[298.15, 800]))']
- say: ["Optimise ammonia", "Now take one electron away and redo the optimisation, I'm curious whether it goes flat."]
  before: 'report(relax(molecule("ammonia")))'
  study: ['report(relax(molecule("ammonia", charge=1)))', 'report(relax(set_state(relax(molecule("ammonia")), charge=1)))']
- say: ["Gap of benzene", "Everyone says HSE06 is better for this, so switch to that."]
  before: 'report(gap(molecule("benzene")))'
- say: ["Energy of O2", "force it to be a singlet"]
  before: 'report(energy(molecule("O2")))'
  study: 'report(energy(molecule("O2", multiplicity=1)))'
- say: ["Band gap of silicon", "Germanium too, if it's no bother."]
  before: 'report(band_gap(crystal("Si")))'
  study: 'report(band_gap(crystal(["Si", "Ge"])))'
- say: ["Adsorption energy of CO on the top site of Pt(111)", "What happens when it sits between two Pt atoms, on the bridge, instead?"]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site="bridge"))'
- say: ["Frequencies of water", "We run the experiment in heavy water, so both hydrogens should really be deuterium."]
  before: 'report(frequencies(molecule("water")))'
  study: 'report(frequencies(set_isotope(molecule("water"), "D", every=True)))'
- say: ["Ionisation energy of CO", "I need the adiabatic value rather than vertical"]
  before: 'report(ionisation_energy(molecule("CO")))'
  study: 'report(ionisation_energy(molecule("CO"), relax=True))'
- say: ["Binding energy of the water dimer with PBE", "+D3"]
  before: 'method(functional="PBE"); report(binding_energy(molecule("water dimer")))'
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(molecule("water dimer")))'
- say: ["Lattice constant of aluminium", "For a metal that sampling worries me. Use 10x10x10 k-points."]
  before: 'report(lattice_constant(crystal("Al")))'
  study: 'method(kpoints=(10, 10, 10)); report(lattice_constant(crystal("Al")))'
- say: ["Energy of ethanol", "do the other one as well"]
  before: 'report(energy(molecule("ethanol")))'
- say: ["Polarizability of methane", "Diffuse tails matter here, don't they? Push crmult out to 8."]
  before: 'report(polarizability(molecule("methane")))'
  study: 'method(crmult=8); report(polarizability(molecule("methane")))'
- say: ["Solvation energy of methanol in water", "Please, the same calculation but the solvent is ethanol now"]
  before: 'method(solvent="water"); report(solvation_energy(molecule("methanol")))'
  study: 'method(solvent="ethanol"); report(solvation_energy(molecule("methanol")))'
- say: ["Rotation barrier of ethane", "kJ/mol pls"]
  before: 'report(rotation_barrier(molecule("ethane")))'
  study: 'report(rotation_barrier(molecule("ethane")), unit="kJ/mol")'
- say: ["Relax water.xyz and give its dipole", "On reflection leave my coordinates exactly as they are, no relaxation."]
  before: 'report(dipole(relax(structure("water.xyz"))))'
  study: 'report(dipole(structure("water.xyz")))'
- say: ["Mulliken charges of formamide", "While you have it open, how polar is the molecule overall? I'd like the dipole alongside."]
  before: 'report(atomic_charges(molecule("formamide")))'
  study: 'report(atomic_charges(molecule("formamide"))); report(dipole(molecule("formamide")))'
- say: ["Reaction energy of N2 + 3 H2 -> 2 NH3", "What I actually need is the free energy change, under plant conditions: 700 K, 200 bar."]
  before: 'report(reaction_energy(["N2", "H2"], ["NH3"]))'
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=200))'
- say: ["Work function of Cu(111)", "(100) face instead"]
  before: 'report(work_function(surface(crystal("Cu"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal("Cu"), (1, 0, 0))))'
- say: ["Band structure of GaAs", "Lovely. Can I have the phonon dispersion along the same path?"]
  before: 'report(band_structure(crystal("GaAs")))'
- say: ["Run MD on water for 100 fs", "Nothing much happened there. Heat it to 900 K."]
  before: 'report(molecular_dynamics(molecule("water"), duration=100))'
  study: 'report(molecular_dynamics(molecule("water"), temperature=900, duration=100))'
- say: ["HOMO cube of ethylene", "the figure needs the lowest empty orbital next to it"]
  before: 'report(orbital_cube(molecule("ethylene"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("ethylene"), orbital=["HOMO", "LUMO"]))'
- say: ["Proton affinity of ammonia", "How does methylamine compare? Show me both."]
  before: 'report(proton_affinity(molecule("ammonia")))'
  study: 'report(proton_affinity(molecule(["ammonia", "methylamine"])))'
- say: ["C-O bond dissociation energy of methanol", "oops, wrong bond, i ment O-H"]
  before: 'report(bond_dissociation_energy(molecule("methanol"), elements="C-O"))'
  study: 'report(bond_dissociation_energy(molecule("methanol"), elements="O-H"))'
- say: ["Vacancy formation energy in a 2x2x2 Al supercell", "To save time, keep the neighbours unrelaxed."]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2)), relax=False))'
- say: ["Heat capacity of CO2", "I'm fitting a polynomial, so tabulate it at 300, 500, 700 and 900 K."]
  before: 'report(heat_capacity(molecule("CO2")))'
  study: 'report(heat_capacity(molecule("CO2"), temperature=[300, 500, 700, 900]))'
- say: ["Electron affinity of the F atom", "One row down: chlorine instead."]
  before: 'report(electron_affinity(molecule("F")))'
  study: 'report(electron_affinity(molecule("Cl")))'
- say: ["Energy of water", "make it a doublet but keep it neutral"]
  before: 'report(energy(molecule("water")))'
- say: ["Inversion barrier of ammonia", "Skip the Hessian check at the saddle, we all know it's a transition state."]
  before: 'report(inversion_barrier(molecule("ammonia")))'
  study: 'report(inversion_barrier(molecule("ammonia"), confirm=False))'
- say: ["NEB from HCN to HNC", "The path looks a bit jagged; would nine images be possible?"]
  before: 'report(neb(molecule("HCN"), molecule("HNC")))'
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=9))'
- say: ["IR spectrum of formaldehyde", "narrower peaks, 10 cm-1 FWHM"]
  before: 'report(ir_spectrum(molecule("formaldehyde")))'
  study: 'report(ir_spectrum(molecule("formaldehyde"), line_width=10))'
- say: ["Relax the cell of MgO", "Our diamond anvil run was at 25 GPa, so squeeze it to that."]
  before: 'report(relax_cell(crystal("MgO")))'
  study: 'report(relax_cell(crystal("MgO"), external_pressure=25))'
- say: ["Energy of N2 with hgrid 0.45", "Tighten the grid to 0.3."]
  before: 'method(hgrid=0.45); report(energy(molecule("N2")))'
  study: 'method(hgrid=0.3); report(energy(molecule("N2")))'
- say: ["Rank the conformers of butane", "Populations at 200 K would suit our cold cell better."]
  before: 'report(conformer_ranking(molecule("butane")))'
  study: 'report(conformer_ranking(molecule("butane"), temperature=200))'
- say: ["Surface energy of Al(111)", "Throw in (100) and (110), it's for a Wulff shape."]
  before: 'report(surface_energy(crystal("Al"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Al"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]))'
- say: ["Dipole of HCl", "Change the functional."]
  before: 'report(dipole(molecule("HCl")))'
- say: ["Spin gap of CH2", "Each spin state ought to have its own optimised geometry."]
  before: 'report(spin_gap(molecule("CH2")))'
  study: 'report(spin_gap(molecule("CH2"), relax=True))'
- say: ["Electron density cube of NO", "Really it's where the unpaired electron lives that I want to see, so plot that instead."]
  before: 'report(density_cube(molecule("NO")))'
  study: 'report(density_cube(molecule("NO"), spin_density=True))'
- say: ["Enthalpy of formation of methane", "dGf as well"]
  before: 'report(formation_enthalpy(molecule("methane")))'
  study: 'report(formation_enthalpy(molecule("methane"))); report(formation_gibbs_energy(molecule("methane")))'
- say: ["DOS of benzene", "Too spiky for a slide. Broaden by 0.3 eV."]
  before: 'report(density_of_states(molecule("benzene")))'
  study: 'report(density_of_states(molecule("benzene"), broadening=0.3))'
- say: ["Energy of H2 at 0.7, 0.75 and 0.8 angstrom", "extend the scan with 0.85 and 0.9"]
  before: 'report(energy(set_distance(molecule("H2"), [0.7, 0.75, 0.8])))'
  study: 'report(energy(set_distance(molecule("H2"), [0.7, 0.75, 0.8, 0.85, 0.9])))'
- say: ["Gas-phase acidity of HCl", "Is it possible to have this for HBr in place of HCl? Thank you in advance"]
  before: 'report(gas_phase_acidity(molecule("HCl")))'
  study: 'report(gas_phase_acidity(molecule("HBr")))'
- say: ["Zero-point energy of ammonia", "Express that in wavenumbers."]
  before: 'report(zero_point_energy(molecule("ammonia")))'
  study: 'report(zero_point_energy(molecule("ammonia")), unit="cm-1")'
- say: ["Optimise acetone", "great, now predict the 13C NMR shifts on that geometry"]
  before: 'report(relax(molecule("acetone")))'
- say: ["Forces on water.xyz", "Those aren't small at all. Forget the forces and just optimize the thing."]
  before: 'report(forces(structure("water.xyz")))'
  study: 'report(relax(structure("water.xyz")))'
- say: ["Equation of state of diamond", "Solids usually come out nicer with PBEsol, mind rerunning?"]
  before: 'report(equation_of_state(crystal("diamond")))'
  study: 'method(functional="PBEsol"); report(equation_of_state(crystal("diamond")))'
- say: ["Orbital energies of N2", "For a Koopmans comparison in my lecture I'd like plain Hartree-Fock levels, and in eV."]
  before: 'report(orbital_energies(molecule("N2")))'
  study: 'method(functional="HF"); report(orbital_energies(molecule("N2")), unit="eV")'
- say: ["LUMO of acetone", "not the LUMO, the HOMO"]
  before: 'report(lumo(molecule("acetone")))'
  study: 'report(homo(molecule("acetone")))'
- say: ["Energy of the OH radical", "Give it an extra electron."]
  before: 'report(energy(molecule("OH")))'
  study: 'report(energy(molecule("OH", charge=-1)))'
- say: ["Dipole of acetonitrile in water", "Take the solvent away, I want the gas-phase number."]
  before: 'method(solvent="water"); report(dipole(molecule("acetonitrile")))'
  study: ['report(dipole(molecule("acetonitrile")))', 'method(solvent="none"); report(dipole(molecule("acetonitrile")))']
- say: ["Gibbs energy of methane at 400 K", "keep T, pressure 10 bar"]
  before: 'report(gibbs_energy(molecule("methane"), temperature=400))'
  study: 'report(gibbs_energy(molecule("methane"), temperature=400, pressure=10))'
- say: ["Adsorption energy of H on Pd(111)", "The paper I'm checking against references to half an H2 molecule, so let's follow them."]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "H"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "H", half_molecule=True))'
- say: ["Bond orders in ethylene, by atom", "Would acetylene show a triple bond? Swap it in."]
  before: 'report(bond_orders(molecule("ethylene"), by="atom"))'
  study: 'report(bond_orders(molecule("acetylene"), by="atom"))'
- say: ["Band gap of MgO", "That's way below experiment; try B3LYP."]
  before: 'report(band_gap(crystal("MgO")))'
- say: ["Fragment charges of the water dimer", "Use my own geometry for it, in \"my dimer.xyz\"."]
  before: 'report(fragment_charges(molecule("water dimer")))'
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: ["Substitution energy of Mg in a 2x2x2 Al supercell", "dopant -> Si"]
  before: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Mg"))'
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Si"))'
- say: ["Atomisation energy of methane", "To line up with the tables it had better be the enthalpy of atomisation."]
  before: 'report(atomization_energy(molecule("methane")))'
  study: 'report(atomization_enthalpy(molecule("methane")))'
- say: ["Optimize H2O2", "Be stricter: don't stop until the forces drop under 0.0001 Ha/bohr."]
  before: 'report(relax(molecule("H2O2")))'
  study: 'method(force_tolerance=0.0001); report(relax(molecule("H2O2")))'
- say: ["Energy of bulk copper", "add 0.01 Ha of smearing, scf is sloshing"]
  before: 'report(energy(crystal("Cu")))'
  study: 'method(smearing=0.01); report(energy(crystal("Cu")))'
- say: ["Dipoles of water, ammonia and HF", "Drop ammonia from the list."]
  before: 'report(dipole(molecule(["water", "ammonia", "HF"])))'
  study: 'report(dipole(molecule(["water", "HF"])))'
- say: ["Ionization energies of He, Ne and Ar", "Could they be sorted, smallest first?"]
  before: 'report(ionisation_energy(molecule(["He", "Ne", "Ar"])))'
  study: 'report(ranked(ionisation_energy(molecule(["He", "Ne", "Ar"]))))'
- say: ["Entropy of argon", "now at -50 K"]
  before: 'report(entropy(molecule("Ar")))'
- say: ["Frequencies of CO2", "Which of those modes absorb, and how strongly? Add the IR intensities."]
  before: 'report(frequencies(molecule("CO2")))'
  study: ['report(frequencies(molecule("CO2"))); report(ir_intensities(molecule("CO2")))', 'report(ir_intensities(molecule("CO2")))']
- say: ["Electrostatic potential cube of methanol", "Optimised structure first, then the map."]
  before: 'report(potential_cube(molecule("methanol")))'
  study: 'report(potential_cube(relax(molecule("methanol"))))'
- say: ["Enthalpy of the reaction CO + H2O -> CO2 + H2", "Our shift reactor sits at 620 K, so room temperature isn't much use to me."]
  before: 'report(reaction_enthalpy(["CO", "H2O"], ["CO2", "H2"]))'
  study: 'report(reaction_enthalpy(["CO", "H2O"], ["CO2", "H2"], temperature=620))'
- say: ["Energy of silicon", "with the cube edge set to 5.50 Å this time"]
  before: 'report(energy(crystal("Si")))'
  study: ['report(energy(crystal("Si", lattice_constant=5.5)))', 'report(energy(set_lattice_constant(crystal("Si"), 5.5)))']
- say: ["Energy of water at an angle of 100 degrees", "Open it up to 120."]
  before: 'report(energy(set_angle(molecule("water"), 100)))'
  study: 'report(energy(set_angle(molecule("water"), 120)))'
- say: ["Gap of ethylene with PBE", "I'd like to see how sensitive that is, so put LDA and BLYP beside it."]
  before: 'method(functional="PBE"); report(gap(molecule("ethylene")))'
  study: 'method(functional=["PBE", "LDA", "BLYP"]); report(gap(molecule("ethylene")))'
- say: ["Energy of SMILES CCO", "try COC in its place"]
  before: 'report(energy(smiles("CCO")))'
  study: 'report(energy(smiles("COC")))'
- say: ["Atomization energy of N2", "Benchmark it against CCSD(T) for me, would you?"]
  before: 'report(atomization_energy(molecule("N2")))'
- say: ["Work function of Al(100) with 4 layers", "Four is probably too thin. Go to eight."]
  before: 'report(work_function(surface(crystal("Al"), (1, 0, 0), layers=4)))'
  study: 'report(work_function(surface(crystal("Al"), (1, 0, 0), layers=8)))'
- say: ["MD of ammonia for 200 steps", "I want to check energy conservation, so thermostat off."]
  before: 'report(molecular_dynamics(molecule("ammonia"), steps=200))'
  study: 'report(molecular_dynamics(molecule("ammonia"), steps=200, thermostat="none"))'
- say: ["O-H bond dissociation enthalpy of water", "Without zero-point or thermal terms, please, only the electronic De."]
  before: 'report(bond_dissociation_enthalpy(molecule("water"), elements="O-H"))'
  study: 'report(bond_dissociation_energy(molecule("water"), elements="O-H"))'
- say: ["Band structure of silicon", "only Gamma to X"]
  before: 'report(band_structure(crystal("Si")))'
  study: 'report(band_structure(crystal("Si"), path="GX"))'
- say: ["Adiabatic electron affinity of O2", "Vertical will do after all, don't move the nuclei."]
  before: 'report(electron_affinity(molecule("O2"), relax=True))'
  study: 'report(electron_affinity(molecule("O2")))'
- say: ["Atomization energy of water with PBE", "I read that the NLCC pseudopotentials are more accurate for this. Can we use them?"]
  before: 'method(functional="PBE"); report(atomization_energy(molecule("water")))'
  study: 'method(functional="PBE", pseudopotential="nlcc"); report(atomization_energy(molecule("water")))'
- say: ["Relax data/slab.xyz", "Hold all the Mg atoms in place while you do."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: ["Solvation energy of acetone in water", "and in DMSO?"]
  before: 'method(solvent="water"); report(solvation_energy(molecule("acetone")))'
- say: ["Energy of the carbon atom as a triplet", "Quintet next, in place of the triplet."]
  before: 'report(energy(molecule("C", multiplicity=3)))'
  study: 'report(energy(molecule("C", multiplicity=5)))'
- say: ["Binding energy of two ethylenes stacked 3.5 angstrom apart", "Pull them out to 4.2."]
  before: 'report(binding_energy(dimer(molecule("ethylene"), distance=3.5)))'
  study: 'report(binding_energy(dimer(molecule("ethylene"), distance=4.2)))'
- say: ["Equation of state of NaCl", "All I need out of that is the bulk modulus."]
  before: 'report(equation_of_state(crystal("NaCl")))'
  study: 'report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))'
- say: ["Centre of mass of methanol", "how many electrons has it got? just that, never mind the centre"]
  before: 'report(measure(molecule("methanol"), measures=("centre_of_mass",)))'
  study: 'report(measure(molecule("methanol"), measures=("electron_count",)))'
- say: ["Energy of CO", "Set the grid spacing at 0.18 angstrom and run again."]
  before: 'report(energy(molecule("CO")))'
  study: 'method(hgrid="0.18 angstrom"); report(energy(molecule("CO")))'
- say: ["Gibbs energy of formation of ammonia at 500 K", "Make that 750."]
  before: 'report(formation_gibbs_energy(molecule("ammonia"), temperature=500))'
  study: 'report(formation_gibbs_energy(molecule("ammonia"), temperature=750))'
- say: ["Adsorption energy of O on Ag(111) at the fcc site", "I've no idea whether fcc is really the favourite, so go through every distinct site."]
  before: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1)), "O", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1)), "O", site="all"))'
- say: ["HOMO of furan", "Optimise it first, but don't let any atom move from where it is."]
  before: 'report(homo(molecule("furan")))'
- say: ["Energy of formic acid", "Pull off the acidic proton and give me the energy of what remains."]
  before: 'report(energy(molecule("formic acid")))'
  study: ['report(energy(deprotonate(molecule("formic acid"))))', 'report(energy(molecule("formate")))']
- say: ["Polarisability of neon", "field strength 0.005 au, the signal's tiny otherwise"]
  before: 'report(polarizability(molecule("Ne")))'
  study: 'report(polarizability(molecule("Ne"), field=0.005))'
- say: ["Reaction energy of ethylene + H2 -> ethane", "Every species should be at its optimized geometry, and report kJ/mol."]
  before: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_energy(["ethylene", "H2"], ["ethane"], relax=True), unit="kJ/mol")'
- say: ["Lattice constant of gold", "Do silver and copper along with it, so I have the coinage metals in one table."]
  before: 'report(lattice_constant(crystal("Au")))'
  study: 'report(lattice_constant(crystal(["Au", "Ag", "Cu"])))'
- say: ["Frequencies of water.xyz", "That file is already a minimum, so there's no call to re-optimise."]
  before: 'report(frequencies(structure("water.xyz")))'
  study: 'report(frequencies(structure("water.xyz"), relax=False))'
- say: ["Energy of NO2", "It ran out of SCF cycles last time I tried this one. Allow 200."]
  before: 'report(energy(molecule("NO2")))'
  study: 'method(itermax=200); report(energy(molecule("NO2")))'
- say: ["Fragment purity of the water dimer", "Treat each atom as its own fragment."]
  before: 'report(fragment_purity(molecule("water dimer")))'
  study: 'report(fragment_purity(molecule("water dimer"), by="atom"))'
- say: ["IR spectrum of benzene", "raman too pls"]
  before: 'report(ir_spectrum(molecule("benzene")))'
- say: ["Energy of ethane at dihedrals 0 and 60", "Fill in 20 and 40 so it looks like a curve."]
  before: 'report(energy(set_dihedral(molecule("ethane"), [0, 60])))'
  study: ['report(energy(set_dihedral(molecule("ethane"), [0, 20, 40, 60])))', 'report(energy(set_dihedral(molecule("ethane"), [0, 60, 20, 40])))']
- say: ["Ionisation energy of sodium atom", "And the energy released when it picks up an electron? I need the two for a Mulliken electronegativity."]
  before: 'report(ionisation_energy(molecule("Na")))'
  study: 'report(ionisation_energy(molecule("Na"))); report(electron_affinity(molecule("Na")))'
- say: ["Geometry of SO2", "Lengths in bohr, if you would; they're going into an old Fortran code."]
  before: 'report(relax(molecule("SO2")))'
  study: ['report(relax(molecule("SO2")), unit="bohr")', 'report(relax(molecule("SO2")), length_unit="bohr")']
- say: ["Band gap of germanium", "Stretch the lattice by 2% all round and look again."]
  before: 'report(band_gap(crystal("Ge")))'
  study: 'report(band_gap(strained(crystal("Ge"), strain=2)))'
- say: ["Energy of the benzene dimer with PBE and D2", "D2 is ancient, upgrade to D3"]
  before: 'method(functional="PBE", dispersion="d2"); report(energy(molecule("benzene dimer")))'
  study: 'method(functional="PBE", dispersion="d3"); report(energy(molecule("benzene dimer")))'
- say: ["Enthalpy of water", "Entropy and Cp are also needed for my table."]
  before: 'report(enthalpy(molecule("water")))'
  study: 'report(enthalpy(molecule("water"))); report(entropy(molecule("water"))); report(heat_capacity(molecule("water")))'
- say: ["Optimise CH2 as a singlet", "ground state is the triplet though, my bad. use that"]
  before: 'report(relax(molecule("CH2", multiplicity=1)))'
  study: 'report(relax(molecule("CH2", multiplicity=3)))'
- say: ["Adsorption energy of CO on Cu(100)", "Flip it over so the oxygen end faces the metal."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "CO"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "CO", down="O"))'
- say: ["Dipole of CO with B3LYP", "Keep everything else and move on to NO."]
  before: 'method(functional="B3LYP"); report(dipole(molecule("CO")))'
  study: 'method(functional="B3LYP"); report(dipole(molecule("NO")))'
- say: ["Dipole of ammonia", "Can I get it in kelvin per mole?"]
  before: 'report(dipole(molecule("ammonia")))'
- say: ["Energy of water with hgrid 0.5, 0.45, 0.4 and 0.35", "No need to run them all: stop once it changes by less than 1 mHa."]
  before: 'method(hgrid=[0.5, 0.45, 0.4, 0.35]); report(energy(molecule("water")))'
  study: ['method(hgrid=[0.5, 0.45, 0.4, 0.35]); report(converge(energy(molecule("water")), tolerance="1 mHa"))', 'report(converge(energy(molecule("water"), hgrid=[0.5, 0.45, 0.4, 0.35]), tolerance="1 mHa"))']
- say: ["Reaction entropy of N2O4 -> 2 NO2", "Which way does it want to go, though? Give me delta G too."]
  before: 'report(reaction_entropy(["N2O4"], ["NO2"]))'
  study: 'report(reaction_entropy(["N2O4"], ["NO2"])); report(reaction_gibbs_energy(["N2O4"], ["NO2"]))'
- say: ["Mg vacancy energy in a 2x2x2 MgO supercell", "It's F centres I'm studying, so the missing atom should be oxygen."]
  before: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="Mg"))'
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
- say: ["Rotation barrier of H2O2", "finer scan, every 10 deg"]
  before: 'report(rotation_barrier(molecule("H2O2")))'
  study: 'report(rotation_barrier(molecule("H2O2"), angle_step=10))'
- say: ["Gibbs energy of atomization of H2 at 2000 K", "Go hotter, 4000, and down to 0.1 bar."]
  before: 'report(atomization_gibbs_energy(molecule("H2"), temperature=2000))'
  study: 'report(atomization_gibbs_energy(molecule("H2"), temperature=4000, pressure=0.1))'
- say: ["Mulliken charges of pyridine", "At low pH it would carry a proton on the nitrogen, so add one there."]
  before: 'report(atomic_charges(molecule("pyridine")))'
  study: ['report(atomic_charges(protonate(molecule("pyridine"), element="N")))', 'report(atomic_charges(protonate(molecule("pyridine"))))']
- say: ["Energy of fcc aluminium", "Just for fun, pack it as bcc."]
  before: 'report(energy(crystal("Al", lattice="fcc")))'
  study: 'report(energy(crystal("Al", lattice="bcc")))'
- say: ["Gas-phase acidity of acetic acid", "Turn that into a pKa in water."]
  before: 'report(gas_phase_acidity(molecule("acetic acid")))'
- say: ["HOMO energies of benzene, furan and pyrrole", "Only tell me whichever lies highest."]
  before: 'report(homo(molecule(["benzene", "furan", "pyrrole"])))'
  study: 'report(highest(homo(molecule(["benzene", "furan", "pyrrole"]))))'
- say: ["Zero-point energy of H2", "What does it fall to with deuterium at both ends?"]
  before: 'report(zero_point_energy(molecule("H2")))'
  study: 'report(zero_point_energy(set_isotope(molecule("H2"), "D", every=True)))'
- say: ["Gap of formaldehyde", "Surround it with implicit water, as I'm after the solvent shift."]
  before: 'report(gap(molecule("formaldehyde")))'
  study: ['method(solvent="water"); report(gap(molecule("formaldehyde")))', 'method(solvent=["none", "water"]); report(gap(molecule("formaldehyde")))']
- say: ["Surface energy of Pt(111)", "as-cut, no relaxation"]
  before: 'report(surface_energy(crystal("Pt"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Pt"), miller=(1, 1, 1), relax=False))'
- say: ["Run 50 fs of MD on methane at 300 K", "Twice as long, please."]
  before: 'report(molecular_dynamics(molecule("methane"), temperature=300, duration=50))'
  study: 'report(molecular_dynamics(molecule("methane"), temperature=300, duration=100))'
- say: ["Energy of \"my dimer.xyz\"", "The total isn't so informative. How strongly do the two molecules stick together, in kcal/mol?"]
  before: 'report(energy(structure("my dimer.xyz")))'
  study: 'report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: ["Proton affinity of water in kJ/mol", "eV, actually"]
  before: 'report(proton_affinity(molecule("water")), unit="kJ/mol")'
  study: 'report(proton_affinity(molecule("water")), unit="eV")'
- say: ["Energy of HF molecule", "Redo with aug-cc-pVTZ so it matches my Gaussian run."]
  before: 'report(energy(molecule("HF")))'
- say: ["Forces on ozone", "These look noisy to me. Converge the wavefunctions to gnrm_cv 1e-6."]
  before: 'report(forces(molecule("ozone")))'
  study: 'method(gnrm_cv=1e-6); report(forces(molecule("ozone")))'
- say: ["Density of states of GaAs", "I want to see also the bands, not only the DOS"]
  before: 'report(density_of_states(crystal("GaAs")))'
  study: 'report(density_of_states(crystal("GaAs"))); report(band_structure(crystal("GaAs")))'
- say: ["Conformer ranking of 1-propanol", "Three of them is plenty."]
  before: 'report(conformer_ranking(molecule("1-propanol")))'
  study: 'report(conformer_ranking(molecule("1-propanol"), count=3))'
- say: ["Cube of the HOMO of water", "one level deeper instead"]
  before: 'report(orbital_cube(molecule("water"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("water"), orbital="HOMO-1"))'
- say: ["Energy of the Mg atom", "Strip two electrons off it."]
  before: 'report(energy(molecule("Mg")))'
  study: 'report(energy(molecule("Mg", charge=2)))'
- say: ["Barrier from HCN to HNC", "And going backwards, starting from the isocyanide?"]
  before: 'report(neb(molecule("HCN"), molecule("HNC")))'
  study: 'report(neb(molecule("HNC"), molecule("HCN")))'
- say: ["Energy of N2 at 1.0, 1.05, 1.1, 1.15 and 1.2 angstrom", "From those points, where's the bottom of the well?"]
  before: 'report(energy(set_distance(molecule("N2"), [1.0, 1.05, 1.1, 1.15, 1.2])))'
  study: 'report(equilibrium_distance(energy(set_distance(molecule("N2"), [1.0, 1.05, 1.1, 1.15, 1.2]))))'
- say: ["Heat capacity of ethane", "at a different temperature"]
  before: 'report(heat_capacity(molecule("ethane")))'
- say: ["Adsorption energy of CO on Pt(111) with PBE", "PBE famously overbinds this system, so humour me with RPBE."]
  before: 'method(functional="PBE"); report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO"))'
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO"))'
- say: ["Dipole of methane", "Zero, obviously. Replace one hydrogen with fluorine."]
  before: 'report(dipole(molecule("methane")))'
  study: ['report(dipole(substitute(molecule("methane"), "F", element="H")))', 'report(dipole(molecule("fluoromethane")))']
- say: ["Solvation energy of ammonia in water", "let it relax in each phase"]
  before: 'method(solvent="water"); report(solvation_energy(molecule("ammonia")))'
  study: 'method(solvent="water"); report(solvation_energy(molecule("ammonia"), relax=True))'
- say: ["Spin gap of O2", "We've got a sulfur project starting too, so include S2 and SO."]
  before: 'report(spin_gap(molecule("O2")))'
  study: 'report(spin_gap(molecule(["O2", "S2", "SO"])))'
- say: ["Energy of LiF crystal with 4x4x4 k-points", "Bump the mesh to 6 in each direction."]
  before: 'method(kpoints=(4, 4, 4)); report(energy(crystal("LiF")))'
  study: 'method(kpoints=(6, 6, 6)); report(energy(crystal("LiF")))'
- say: ["Energy and dipole of H2S", "I can live without the energy."]
  before: 'report(single_point(molecule("H2S"), properties=("energy", "dipole")))'
  study: 'report(dipole(molecule("H2S")))'
- say: ["Frequencies of HCN", "Finite-difference step of 0.01 bohr, to see if anything shifts."]
  before: 'report(frequencies(molecule("HCN")))'
  study: 'report(frequencies(molecule("HCN"), displacement=0.01))'
- say: ["Lattice constant of copper", "While we're here, C11, C12 and C44 would be handy."]
  before: 'report(lattice_constant(crystal("Cu")))'
- say: ["Enthalpy of combustion of methane", "Burn ethane instead."]
  before: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["ethane", "O2"], ["CO2", "water"]))'
- say: ["Optimise glycine", "My queue slot is short, so cap it at 30 geometry steps."]
  before: 'report(relax(molecule("glycine")))'
  study: 'method(max_steps=30); report(relax(molecule("glycine")))'
- say: ["Energy of benzene", "switch on linear scaling"]
  before: 'report(energy(molecule("benzene")))'
  study: 'method(linear_scaling=True); report(energy(molecule("benzene")))'
- say: ["Work function of Au(111)", "The electrodes turned out to be platinum, not gold. Same face."]
  before: 'report(work_function(surface(crystal("Au"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal("Pt"), (1, 1, 1))))'
- say: ["Inversion barrier of NH3", "For PH3 it should be far larger; let me have that as well, both in kcal/mol."]
  before: 'report(inversion_barrier(molecule("NH3")))'
  study: 'report(inversion_barrier(molecule(["NH3", "PH3"])), unit="kcal/mol")'
- say: ["Entropy of CO2 at 500 K", "at 2 atm rather than standard pressure"]
  before: 'report(entropy(molecule("CO2"), temperature=500))'
  study: 'report(entropy(molecule("CO2"), temperature=500, pressure="2 atm"))'
- say: ["Fragment interactions of molecule 1 in the water dimer", "Now from the second molecule's point of view."]
  before: 'report(fragment_interactions(molecule("water dimer"), target=1))'
  study: 'report(fragment_interactions(molecule("water dimer"), target=2))'
- say: ["Dipole of methanol", "remove the nitrogen atom and recompute"]
  before: 'report(dipole(molecule("methanol")))'
- say: ["Optimise ethylene and give its gap", "Don't bother optimising; the stock geometry is fine for a rough idea."]
  before: 'report(gap(relax(molecule("ethylene"))))'
  study: 'report(gap(molecule("ethylene")))'
- say: ["Energy profile of ethyne, ethylene and ethane with H2 as reference", "Relax all of them beforehand."]
  before: 'report(energy_profile(["ethyne", "ethylene", "ethane"], references=["H2"]))'
  study: 'report(energy_profile(["ethyne", "ethylene", "ethane"], relax=True, references=["H2"]))'
- say: ["Polarizability of CO2", "Before applying the field, find the equilibrium structure."]
  before: 'report(polarizability(molecule("CO2")))'
  study: ['report(polarizability(molecule("CO2"), relax=True))', 'report(polarizability(relax(molecule("CO2"))))']
- say: ["Electron affinity of CN", "Reviewer 2 insists on a finer grid and a bigger box, sigh. hgrid 0.35 and crmult 7 should shut them up."]
  before: 'report(electron_affinity(molecule("CN")))'
  study: 'method(hgrid=0.35, crmult=7); report(electron_affinity(molecule("CN")))'
- say: ["Band structure of graphene", "smoother lines please, 120 points along the path"]
  before: 'report(band_structure(crystal("graphene")))'
  study: 'report(band_structure(crystal("graphene"), points=120))'
- say: ["C-H bond dissociation energy of methane", "Tables quote the enthalpy, so give me that version."]
  before: 'report(bond_dissociation_energy(molecule("methane"), elements="C-H"))'
  study: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H"))'
- say: ["Optimise NO2 with charge -1", "Sign error on my part: it's +1."]
  before: 'report(relax(molecule("NO2", charge=-1)))'
  study: 'report(relax(molecule("NO2", charge=1)))'
- say: ["Adsorption energy of H on Cu(111), top site", "Add the fcc and hcp hollows for comparison."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "H", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "H", site=["top", "fcc", "hcp"]))'
- say: ["Energy of a 2x1x1 silicon supercell", "Knock one atom out of it."]
  before: 'report(energy(supercell(crystal("Si"), (2, 1, 1))))'
  study: 'report(energy(vacancy(supercell(crystal("Si"), (2, 1, 1)))))'
- say: ["Gap of naphthalene", "So where would the first singlet excited state be? Run TDDFT on it."]
  before: 'report(gap(molecule("naphthalene")))'
- say: ["Gibbs energy of CO", "Our cryostat is at liquid nitrogen temperature, 77 K; use that."]
  before: 'report(gibbs_energy(molecule("CO")))'
  study: 'report(gibbs_energy(molecule("CO"), temperature=77))'
- say: ["IR intensities of ammonia", "Rather than a table, draw it as a spectrum."]
  before: 'report(ir_intensities(molecule("ammonia")))'
  study: 'report(ir_spectrum(molecule("ammonia")))'
- say: ["Dipoles of CO, HCl, water and ammonia", "filter to those above 1 Debye"]
  before: 'report(dipole(molecule(["CO", "HCl", "water", "ammonia"])))'
  study: 'report(within(dipole(molecule(["CO", "HCl", "water", "ammonia"])), above="1 Debye"))'
- say: ["Atomization energy of ethane with LDA in eV", "BP86, kJ/mol"]
  before: 'method(functional="LDA"); report(atomization_energy(molecule("ethane")), unit="eV")'
  study: 'method(functional="BP86"); report(atomization_energy(molecule("ethane")), unit="kJ/mol")'
- say: ["Relax the cell of magnesium", "Could the residual stress be brought under 0.02 GPa?"]
  before: 'report(relax_cell(crystal("Mg")))'
  study: 'report(relax_cell(crystal("Mg"), stress_tolerance=0.02))'
- say: ["Optimise methanol", "Once that's done, run a vibrational analysis so I know it's a true minimum."]
  before: 'report(relax(molecule("methanol")))'
  study: ['report(relax(molecule("methanol"))); report(frequencies(molecule("methanol")))', 'report(relax(molecule("methanol"))); report(frequencies(relax(molecule("methanol"))))', 'report(frequencies(molecule("methanol")))']
- say: ["Energy of ethane", "Pluck off a hydrogen atom, leaving the radical."]
  before: 'report(energy(molecule("ethane")))'
  study: 'report(energy(remove_atom(molecule("ethane"), element="H")))'
- say: ["Lattice constant of silicon with PBE", "put D3 on top"]
  before: 'method(functional="PBE"); report(lattice_constant(crystal("Si")))'
- say: ["Enthalpy of formation of ethanol", "Its isomer dimethyl ether should go in the same table, thanks!"]
  before: 'report(formation_enthalpy(molecule("ethanol")))'
  study: 'report(formation_enthalpy(molecule(["ethanol", "dimethyl ether"])))'
- say: ["Density cube of benzene", "For spotting where a cation would dock, the ESP is more useful, so write that out instead."]
  before: 'report(density_cube(molecule("benzene")))'
  study: 'report(potential_cube(molecule("benzene")))'
- say: ["MD on H2 for 100 steps", "hydrogens are fast, cut dt to 0.2 fs"]
  before: 'report(molecular_dynamics(molecule("H2"), steps=100))'
  study: 'report(molecular_dynamics(molecule("H2"), steps=100, timestep=0.2))'
- say: ["Ionisation energy of the Li atom", "Then the second one, starting from Li+."]
  before: 'report(ionisation_energy(molecule("Li")))'
  study: ['report(ionisation_energy(molecule("Li", charge=1)))', 'report(ionisation_energy(molecule("Li"))); report(ionisation_energy(molecule("Li", charge=1)))']
- say: ["Energy of aluminium at lattice constants 3.9, 4.0, 4.1 and 4.2", "Fit a Birch-Murnaghan through these."]
  before: 'report(energy(set_lattice_constant(crystal("Al"), [3.9, 4.0, 4.1, 4.2])))'
  study: ['report(birch_murnaghan(energy(set_lattice_constant(crystal("Al"), [3.9, 4.0, 4.1, 4.2]))))', 'report(equation_of_state(crystal("Al"), lattice_constants=[3.9, 4.0, 4.1, 4.2]))']
- say: ["Binding energy of the water dimer", "Allow the dimer and the monomers to relax, otherwise it isn't comparable with the literature."]
  before: 'report(binding_energy(molecule("water dimer")))'
  study: 'report(binding_energy(molecule("water dimer"), relax=True))'
- say: ["LUMO of SO2", "electronvolts, I can't read hartrees"]
  before: 'report(lumo(molecule("SO2")))'
  study: 'report(lumo(molecule("SO2")), unit="eV")'
- say: ["Adsorption energy of CO on Au(111)", "Move it to the other site."]
  before: 'report(adsorption_energy(surface(crystal("Au"), (1, 1, 1)), "CO"))'
- say: ["Relax a 4-layer Al(111) slab", "The bottom two layers are meant to mimic bulk, so freeze them."]
  before: 'report(relax(surface(crystal("Al"), (1, 1, 1), layers=4)))'
  study: ['report(relax(surface(crystal("Al"), (1, 1, 1), layers=4, fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Al"), (1, 1, 1), layers=4), layers=2)))']
- say: ["Frequencies of CO", "Label the carbon as 13C."]
  before: 'report(frequencies(molecule("CO")))'
  study: 'report(frequencies(set_isotope(molecule("CO"), "13C")))'
- say: ["Free energy of the reaction 2 SO2 + O2 -> 2 SO3", "I'm looking for the crossover, so scan 600, 900 and 1200 K."]
  before: 'report(reaction_gibbs_energy(["SO2", "O2"], ["SO3"]))'
  study: 'report(reaction_gibbs_energy(["SO2", "O2"], ["SO3"], temperature=[600, 900, 1200]))'
- say: ["Energy of formaldehyde", "Same molecule, lowest triplet."]
  before: 'report(energy(molecule("formaldehyde")))'
  study: 'report(energy(molecule("formaldehyde", multiplicity=3)))'
- say: ["Dipole of urea in ethanol", "what abuot mesitylene as the solvent"]
  before: 'method(solvent="ethanol"); report(dipole(molecule("urea")))'
  study: 'method(solvent="mesitylene"); report(dipole(molecule("urea")))'
- say: ["Band gap of diamond", "One number doesn't tell me enough. Show the whole dispersion of the electronic bands in its place."]
  before: 'report(band_gap(crystal("diamond")))'
  study: 'report(band_structure(crystal("diamond")))'
- say: ["Fragment analysis of \"my dimer.xyz\"", "Bond orders between the pieces on top of that, cheers."]
  before: 'report(fragment_analysis(structure("my dimer.xyz")))'
  study: 'report(fragment_analysis(structure("my dimer.xyz"))); report(bond_orders(structure("my dimer.xyz")))'
- say: ["Energy of the methyl radical", "Closed-shell singlet please, charge still zero."]
  before: 'report(energy(molecule("CH3")))'
- say: ["Vacancy energy of a 2x2x2 copper supercell", "Finite-size effects scare me; enlarge to 3x3x3."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (3, 3, 3))))'
- say: ["Proton affinity of methanol", "The ion source runs at 450 K. Would you correct for that?"]
  before: 'report(proton_affinity(molecule("methanol")))'
  study: 'report(proton_affinity(molecule("methanol"), temperature=450))'
- say: ["Energies of ethanol and dimethyl ether", "Optimize each and just name the more stable one."]
  before: 'report(energy(molecule(["ethanol", "dimethyl ether"])))'
  study: 'report(lowest(energy(relax(molecule(["ethanol", "dimethyl ether"])))))'
- say: ["HOMO of thiophene with BLYP", "Back to the default functional."]
  before: 'method(functional="BLYP"); report(homo(molecule("thiophene")))'
  study: 'report(homo(molecule("thiophene")))'
- say: ["Work function of Ag(100)", "Does surface relaxation alter it? Let the slab relax beforehand."]
  before: 'report(work_function(surface(crystal("Ag"), (1, 0, 0))))'
  study: ['report(work_function(surface(crystal("Ag"), (1, 0, 0)), relax=True))', 'report(work_function(relax(surface(crystal("Ag"), (1, 0, 0)))))']
- say: ["Atomization enthalpy of water", "at absolute zero, i.e. D0"]
  before: 'report(atomization_enthalpy(molecule("water")))'
  study: 'report(atomization_enthalpy(molecule("water"), temperature=0))'
- say: ["Energy of the neon atom", "I would like that frmult is 10, the rest can remain."]
  before: 'report(energy(molecule("Ne")))'
  study: 'method(frmult=10); report(energy(molecule("Ne")))'
- say: ["Equation of state of LiH", "A colleague swears by SCAN for hydrides, let's see."]
  before: 'report(equation_of_state(crystal("LiH")))'
- say: ["Rotation barrier of methanol", "Rigid rotor is enough, leave the other coordinates frozen."]
  before: 'report(rotation_barrier(molecule("methanol")))'
  study: 'report(rotation_barrier(molecule("methanol"), relax=False))'
- say: ["Orbital energies of CO", "Its isoelectronic cousin N2 next to it would make a nice teaching example."]
  before: 'report(orbital_energies(molecule("CO")))'
  study: 'report(orbital_energies(molecule(["CO", "N2"])))'
- say: ["Adsorption energy of water on MgO(100)", "ammonia as the adsorbate now"]
  before: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0)), "water"))'
  study: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0)), "ammonia"))'
- say: ["HOMO cube of O2", "From the spin-down channel, I should have said."]
  before: 'report(orbital_cube(molecule("O2"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("O2"), orbital="HOMO", spin_channel="down"))'
- say: ["Heat capacity of methane at 300 K", "Keep that point and add 1000 K."]
  before: 'report(heat_capacity(molecule("methane"), temperature=300))'
  study: 'report(heat_capacity(molecule("methane"), temperature=[300, 1000]))'
- say: ["Energy of ethylene", "Stick an extra H atom on one of the carbons."]
  before: 'report(energy(molecule("ethylene")))'
  study: ['report(energy(add_atom(molecule("ethylene"), "H", element="C")))', 'report(energy(add_atom(molecule("ethylene"), "H")))']
- say: ["Reaction energy of H2 + Cl2 -> 2 HCl", "With fluorine in the role of chlorine, what do we get?"]
  before: 'report(reaction_energy(["H2", "Cl2"], ["HCl"]))'
  study: 'report(reaction_energy(["H2", "F2"], ["HF"]))'
- say: ["Ionization energy of benzene", "Now for the molecule I showed you last week."]
  before: 'report(ionisation_energy(molecule("benzene")))'
- say: ["Dipole of water.xyz", "frontier gap too"]
  before: 'report(dipole(structure("water.xyz")))'
  study: ['report(dipole(structure("water.xyz"))); report(gap(structure("water.xyz")))', 'report(single_point(structure("water.xyz"), properties=("dipole", "gap")))']
- say: ["Surface energy of Cu(100)", "Experimental values come in J/m2, so match those."]
  before: 'report(surface_energy(crystal("Cu"), miller=(1, 0, 0)))'
  study: 'report(surface_energy(crystal("Cu"), miller=(1, 0, 0)), unit="J/m2")'
- say: ["Mulliken charges of water", "Ionise it (charge +1) so I can see where the hole goes."]
  before: 'report(atomic_charges(molecule("water")))'
  study: 'report(atomic_charges(molecule("water", charge=1)))'
- say: ["Lattice constant of NaCl with LDA", "Too small, as ever with LDA. Replace it with AM05 and WC, one run each."]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("NaCl")))'
  study: 'method(functional=["AM05", "WC"]); report(lattice_constant(crystal("NaCl")))'
- say: ["Zero-point energy of methane", "Can you list the individual modes that went into it too?"]
  before: 'report(zero_point_energy(molecule("methane")))'
  study: 'report(zero_point_energy(molecule("methane"))); report(frequencies(molecule("methane")))'
- say: ["Energy of CO2", "scrap that - silane, optimised, geometry only"]
  before: 'report(energy(molecule("CO2")))'
  study: 'report(relax(molecule("silane")))'
- say: ["Binding energy of CO on top of Al(100), no relaxation", "Shift the molecule over to the hollow."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0)), "CO", site="top", relax=False))'
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0)), "CO", site="hollow", relax=False))'
- say: ["Gibbs energy of ethanol", "The floppy torsions bother me. Raise anything softer than 50 cm-1 up to 50."]
  before: 'report(gibbs_energy(molecule("ethanol")))'
  study: 'report(gibbs_energy(molecule("ethanol"), mode_floor=50))'
- say: ["Energy of bulk aluminium", "ok now the same for bulk iron"]
  before: 'report(energy(crystal("Al")))'
- say: ["Electron affinities of O, S, F and Cl atoms", "Just the top two, largest first."]
  before: 'report(electron_affinity(molecule(["O", "S", "F", "Cl"])))'
  study: 'report(best(electron_affinity(molecule(["O", "S", "F", "Cl"])), count=2, descending=True))'
- say: ["Dipole of optimised HCN", "Sticking with that recipe, what does HNC give?"]
  before: 'report(dipole(relax(molecule("HCN"))))'
  study: 'report(dipole(relax(molecule("HNC"))))'
- say: ["Binding energy of the ammonia dimer with PBE-D3", "Turn the dispersion correction off; I want to see how much it was contributing."]
  before: 'method(functional="PBE", dispersion="d3"); report(binding_energy(molecule("ammonia dimer")))'
  study: ['method(functional="PBE"); report(binding_energy(molecule("ammonia dimer")))', 'method(functional="PBE", dispersion="none"); report(binding_energy(molecule("ammonia dimer")))']
- say: ["Equation of state of silver", "sample at -4, -2, 0, 2 and 4 percent strain"]
  before: 'report(equation_of_state(crystal("Ag")))'
  study: 'report(equation_of_state(crystal("Ag"), strains=[-4, -2, 0, 2, 4]))'
- say: ["Gas-phase acidity of methanol", "Line it up against ethanol and water, in kcal/mol."]
  before: 'report(gas_phase_acidity(molecule("methanol")))'
  study: 'report(gas_phase_acidity(molecule(["methanol", "ethanol", "water"])), unit="kcal/mol")'
- say: ["Forces on H2 at 0.9 angstrom", "Compress it to 0.6 and tell me again."]
  before: 'report(forces(set_distance(molecule("H2"), 0.9)))'
  study: 'report(forces(set_distance(molecule("H2"), 0.6)))'
- say: ["Dipole of pyrrole with PBE0", "Staying with that functional, what's the HOMO-LUMO gap?"]
  before: 'method(functional="PBE0"); report(dipole(molecule("pyrrole")))'
- say: ["Spin gap of the oxygen atom", "Between the triplet and the quintet is what I'm after."]
  before: 'report(spin_gap(molecule("O")))'
  study: 'report(spin_gap(molecule("O"), multiplicities=(3, 5)))'
- say: ["Ionisation energy of the hydrogen atom", "Subtract the exact 13.598 eV so I see only the error."]
  before: 'report(ionisation_energy(molecule("H")))'
  study: ['report(ionisation_energy(molecule("H")) - quantity(13.598, "eV"))', 'report(ionisation_energy(molecule("H")) - quantity(13.598, "eV"), name="error")']
- say: ["MD of methanol at 300 K for 200 steps", "Make it 500 steps, and cool it down to 150 K."]
  before: 'report(molecular_dynamics(molecule("methanol"), temperature=300, steps=200))'
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=150, steps=500))'
- say: ["Substitution energy of Ge in a 2x2x2 silicon supercell", "A quick unrelaxed estimate is all I have the hours for."]
  before: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))'
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge", relax=False))'
- say: ["Enthalpy of N2 at 500 K", "Sorry, the 500 was Celsius, so 773.15 K."]
  before: 'report(enthalpy(molecule("N2"), temperature=500))'
  study: 'report(enthalpy(molecule("N2"), temperature=773.15))'
- say: ["Energy of data/slab.xyz", "How far from equilibrium is it? Print the forces along with that."]
  before: 'report(energy(structure("data/slab.xyz")))'
  study: ['report(energy(structure("data/slab.xyz"))); report(forces(structure("data/slab.xyz")))', 'report(single_point(structure("data/slab.xyz"), properties=("energy", "forces")))']
- say: ["Frequencies of formic acid", "Can you make them more like the paper?"]
  before: 'report(frequencies(molecule("formic acid")))'
- say: ["Solvation energy of chloride in water", "fluoride + bromide too"]
  before: 'method(solvent="water"); report(solvation_energy(molecule("chloride")))'
  study: 'method(solvent="water"); report(solvation_energy(molecule(["chloride", "fluoride", "bromide"])))'
- say: ["Band gap of LiF", "Repeat using the local density approximation, with an 8 by 8 by 8 mesh."]
  before: 'report(band_gap(crystal("LiF")))'
  study: 'method(functional="LDA", kpoints=(8, 8, 8)); report(band_gap(crystal("LiF")))'
- say: ["Atomization energy of optimised ammonia", "Leave out the optimisation step this time round."]
  before: 'report(atomization_energy(molecule("ammonia"), relax=True))'
  study: 'report(atomization_energy(molecule("ammonia")))'
- say: ["Dipole of ethylene glycol", "It's floppy, so one value is misleading. Do it for each of the four lowest conformers."]
  before: 'report(dipole(molecule("ethylene glycol")))'
  study: 'report(dipole(conformers(molecule("ethylene glycol"), count=4)))'
- say: ["Adsorption energy of N on Pt(111), fcc site", "the hcp one, and in kJ/mol"]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "N", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "N", site="hcp"), unit="kJ/mol")'
- say: ["Dipole of HBr", "Instead of the permanent moment, tell me how easily its electron cloud is distorted by a field."]
  before: 'report(dipole(molecule("HBr")))'
  study: 'report(polarizability(molecule("HBr")))'
- say: ["Energy of helium", "Give it a charge of +3."]
  before: 'report(energy(molecule("He")))'
- say: ["Optimise water with the angle set to 120 degrees", "The angle needs to stay put during the optimisation."]
  before: 'report(relax(set_angle(molecule("water"), 120)))'
  study: 'report(relax(set_angle(molecule("water"), 120), hold=True))'
- say: ["C-C bond dissociation enthalpy of ethane", "Under pyrolysis conditions, say 1100 K?"]
  before: 'report(bond_dissociation_enthalpy(molecule("ethane"), elements="C-C"))'
  study: 'report(bond_dissociation_enthalpy(molecule("ethane"), elements="C-C", temperature=1100))'
- say: ["Density of states of copper", "palladium instead, 0.2 eV broadening"]
  before: 'report(density_of_states(crystal("Cu")))'
  study: 'report(density_of_states(crystal("Pd"), broadening=0.2))'
- say: ["Energy of the N2 cation", "Neutral now."]
  before: 'report(energy(molecule("N2", charge=1)))'
  study: ['report(energy(molecule("N2")))', 'report(energy(molecule("N2", charge=0)))']
- say: ["NEB between HCN and HNC with 7 images", "Thanks, that worked. For the write-up I need the barrier in kcal/mol and at the B3LYP level."]
  before: 'report(neb(molecule("HCN"), molecule("HNC"), images=7))'
  study: 'method(functional="B3LYP"); report(neb(molecule("HCN"), molecule("HNC"), images=7), unit="kcal/mol")'
- say: ["Energy of a 3-layer Mg(0001) slab", "leave 15 Å of vacuum between the images"]
  before: 'report(energy(surface(crystal("Mg"), (0, 0, 1), layers=3)))'
  study: 'report(energy(surface(crystal("Mg"), (0, 0, 1), layers=3, vacuum=15)))'
- say: ["Reaction energy of 2 H2 + O2 -> 2 H2O", "Change the product to CO2."]
  before: 'report(reaction_energy(["H2", "O2"], ["H2O"]))'
- say: ["Entropy of benzene", "Be sure to take the symmetry number as 12."]
  before: 'report(entropy(molecule("benzene")))'
  study: 'report(entropy(molecule("benzene"), symmetry_number=12))'
- say: ["HOMO of phenol", "The photoelectron people want a proper delta-SCF ionization energy and not an eigenvalue, so replace it with that."]
  before: 'report(homo(molecule("phenol")))'
  study: 'report(ionisation_energy(molecule("phenol")))'
- say: ["IR spectrum of methane", "fully deuterated version?"]
  before: 'report(ir_spectrum(molecule("methane")))'
  study: 'report(ir_spectrum(set_isotope(molecule("methane"), "D", every=True)))'
- say: ["Energy of F2 with hgrid 0.4", "Keep 0.4 but try 0.35 and 0.3 as well; fluorine is a hard atom."]
  before: 'method(hgrid=0.4); report(energy(molecule("F2")))'
  study: 'method(hgrid=[0.4, 0.35, 0.3]); report(energy(molecule("F2")))'
- say: ["Relax the cell of LiH at 10 GPa", "Release the pressure completely."]
  before: 'report(relax_cell(crystal("LiH"), external_pressure=10))'
  study: ['report(relax_cell(crystal("LiH")))', 'report(relax_cell(crystal("LiH"), external_pressure=0))']
- say: ["Spin density cube of the OH radical", "Methyl radical is the next one on my list; do that now."]
  before: 'report(density_cube(molecule("OH"), spin_density=True))'
  study: 'report(density_cube(molecule("CH3"), spin_density=True))'
- say: ["Binding energy of the water dimer", "MP2 would be more convincing here, can you?"]
  before: 'report(binding_energy(molecule("water dimer")))'
- say: ["Distances in water.xyz", "angles also"]
  before: 'report(measure(structure("water.xyz"), measures=("distances",)))'
  study: 'report(measure(structure("water.xyz"), measures=("distances", "angles")))'
- say: ["Gibbs energy of formation of water", "I mixed them up, it was the heat of formation the student asked for."]
  before: 'report(formation_gibbs_energy(molecule("water")))'
  study: 'report(formation_enthalpy(molecule("water")))'
- say: ["Energy of the two radicals from breaking the C-O bond of methanol", "Cut at O-H instead."]
  before: 'report(energy(break_bond(molecule("methanol"), elements="C-O")))'
  study: 'report(energy(break_bond(molecule("methanol"), elements="O-H")))'
- say: ["Gap of CO and N2", "Relax both of them first, if you don't mind."]
  before: 'report(gap(molecule(["CO", "N2"])))'
  study: 'report(gap(relax(molecule(["CO", "N2"]))))'
- say: ["Work function of Na(110)", "I'd also like to know what it costs per unit area to create that face."]
  before: 'report(work_function(surface(crystal("Na"), (1, 1, 0))))'
  study: ['report(work_function(surface(crystal("Na"), (1, 1, 0)))); report(surface_energy(crystal("Na"), miller=(1, 1, 0)))', 'report(work_function(surface(crystal("Na"), (1, 1, 0)))); report(surface_energy(surface(crystal("Na"), (1, 1, 0))))']
- say: ["Energy of HCl with the NLCC pseudopotentials", "krack psp instead"]
  before: 'method(pseudopotential="nlcc"); report(energy(molecule("HCl")))'
  study: 'method(pseudopotential="krack"); report(energy(molecule("HCl")))'
- say: ["Energy of acetaldehyde", "In vacuum, and dissolved in water at the same time, as one single number."]
  before: 'report(energy(molecule("acetaldehyde")))'
- say: ["Conformers of ethanol, ranked", "Does the order survive in aqueous solution? Rerun with the water model."]
  before: 'report(conformer_ranking(molecule("ethanol")))'
  study: 'method(solvent="water"); report(conformer_ranking(molecule("ethanol")))'
- say: ["Optimise ozone with PBE", "revPBE, and tack on the dipole at the final geometry"]
  before: 'method(functional="PBE"); report(relax(molecule("ozone")))'
  study: 'method(functional="revPBE"); report(relax(molecule("ozone"))); report(dipole(relax(molecule("ozone"))))'
- say: ["Reaction enthalpy of C2H2 + H2 -> C2H4", "Hydrogenate all the way to ethane."]
  before: 'report(reaction_enthalpy(["C2H2", "H2"], ["C2H4"]))'
  study: 'report(reaction_enthalpy(["C2H2", "H2"], ["ethane"]))'
- say: ["Energy of the nitrogen atom", "Pair two of the spins up, so multiplicity 2."]
  before: 'report(energy(molecule("N")))'
  study: 'report(energy(molecule("N", multiplicity=2)))'
- say: ["Adsorption energy of CO on Pd(100)", "Coverage is too high like that. A 3x3 cell with four layers would be better."]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0)), "CO"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0), size=(3, 3, 4)), "CO"))'
- say: ["Polarizabilities of He and Ne", "Carry on down the group with argon and krypton."]
  before: 'report(polarizability(molecule(["He", "Ne"])))'
  study: 'report(polarizability(molecule(["He", "Ne", "Ar", "Kr"])))'
- say: ["Band gap of GaAs in eV", "in meV if thats ok"]
  before: 'report(band_gap(crystal("GaAs")), unit="eV")'
  study: 'report(band_gap(crystal("GaAs")), unit="meV")'
- say: ["Optimise benzene", "What's its boiling point, by the way?"]
  before: 'report(relax(molecule("benzene")))'
- say: ["Frequencies of SO2 without relaxing", "There's an odd mode in there, so do optimise first after all."]
  before: 'report(frequencies(molecule("SO2"), relax=False))'
  study: 'report(frequencies(molecule("SO2")))'
- say: ["Electron affinity of NO2", "Anion at its own geometry please, with OLYP."]
  before: 'report(electron_affinity(molecule("NO2")))'
  study: 'method(functional="OLYP"); report(electron_affinity(molecule("NO2"), relax=True))'
- say: ["Gibbs energy of N2 + 3 H2 -> 2 NH3 at 600 K", "Le Chatelier demo for the undergrads: compare 1, 50 and 300 bar."]
  before: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=600))'
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=600, pressure=[1, 50, 300]))'
- say: ["Energy of silicon strained by 1%", "Compression rather than tension, same amount."]
  before: 'report(energy(strained(crystal("Si"), strain=1)))'
  study: 'report(energy(strained(crystal("Si"), strain=-1)))'
- say: ["Potential cube of formamide", "A per-atom partial charge list to go with the picture would be great."]
  before: 'report(potential_cube(molecule("formamide")))'
  study: 'report(potential_cube(molecule("formamide"))); report(atomic_charges(molecule("formamide")))'
- say: ["Binding energy of benzene stacked on benzene at 3.8 angstrom with PBE", "Pi stacking without van der Waals is hopeless. Include Grimme's D3, and scan 3.4, 3.8 and 4.2."]
  before: 'method(functional="PBE"); report(binding_energy(dimer(molecule("benzene"), distance=3.8)))'
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.8, 4.2])))'
- say: ["Energy of CO with hgrid 0.4", "set it to 5 or maybe not, you know which one I mean"]
  before: 'method(hgrid=0.4); report(energy(molecule("CO")))'
- say: ["Proton affinities of water, ammonia and phosphine", "Order them from strongest base to weakest."]
  before: 'report(proton_affinity(molecule(["water", "ammonia", "phosphine"])))'
  study: 'report(ranked(proton_affinity(molecule(["water", "ammonia", "phosphine"])), descending=True))'
- say: ["Lattice constant of platinum", "How stiff is it under compression? Bulk modulus is what I want now."]
  before: 'report(lattice_constant(crystal("Pt")))'
  study: ['report(pick(equation_of_state(crystal("Pt")), "bulk modulus"))', 'report(equation_of_state(crystal("Pt")))']
- say: ["LUMO cube of formaldehyde", "acetone, same orbital"]
  before: 'report(orbital_cube(molecule("formaldehyde"), orbital="LUMO"))'
  study: 'report(orbital_cube(molecule("acetone"), orbital="LUMO"))'
- say: ["Energy of glycine", "How much of a stabilisation does it get on going into water? That's the number I really want."]
  before: 'report(energy(molecule("glycine")))'
  study: 'method(solvent="water"); report(solvation_energy(molecule("glycine")))'
- say: ["Heat capacity of water", "Old-school units for this one: cal/mol/K."]
  before: 'report(heat_capacity(molecule("water")))'
  study: 'report(heat_capacity(molecule("water")), unit="cal/mol/K")'
- say: ["Relax water.xyz", "Pin atom 1 so it doesn't wander off."]
  before: 'report(relax(structure("water.xyz")))'
  study: 'report(relax(fix_atoms(structure("water.xyz"), atoms=[1])))'
- say: ["Rotation barrier of ethane", "Do that for the argon atom."]
  before: 'report(rotation_barrier(molecule("ethane")))'
- say: ["Surface energy of Au(111) with 5 layers", "check vs 7 and 9 layers, keep 5 in"]
  before: 'report(surface_energy(crystal("Au"), miller=(1, 1, 1), layers=5))'
  study: 'report(surface_energy(crystal("Au"), miller=(1, 1, 1), layers=[5, 7, 9]))'
- say: ["Ionization energy and electron affinity of OH", "Both of those for SH now, instead."]
  before: 'report(ionisation_energy(molecule("OH"))); report(electron_affinity(molecule("OH")))'
  study: 'report(ionisation_energy(molecule("SH"))); report(electron_affinity(molecule("SH")))'
- say: ["Entropy and enthalpy of ammonia", "Evaluate the pair at 400 K."]
  before: 'report(entropy(molecule("ammonia"))); report(enthalpy(molecule("ammonia")))'
  study: 'report(entropy(molecule("ammonia"), temperature=400)); report(enthalpy(molecule("ammonia"), temperature=400))'
- say: ["MD of water.xyz for 40 fs at 350 K", "Start from \"my dimer.xyz\", I picked the wrong file."]
  before: 'report(molecular_dynamics(structure("water.xyz"), temperature=350, duration=40))'
  study: 'report(molecular_dynamics(structure("my dimer.xyz"), temperature=350, duration=40))'
- say: ["Frequencies of O2", "How much does the stretch soften in superoxide? Charge -1."]
  before: 'report(frequencies(molecule("O2")))'
  study: 'report(frequencies(molecule("O2", charge=-1)))'
- say: ["Vacancy energy in a 2x2x2 silver supercell", "Rather than leaving the site empty, put a gold atom there and tell me the cost."]
  before: 'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2))))'
  study: 'report(substitution_energy(supercell(crystal("Ag"), (2, 2, 2)), "Au"))'
- say: ["Work function of Pt(111)", "pbe0 for this one"]
  before: 'report(work_function(surface(crystal("Pt"), (1, 1, 1))))'
- say: ["Atomization energy of CO with PW91", "Apologies, PW92 was the one I intended."]
  before: 'method(functional="PW91"); report(atomization_energy(molecule("CO")))'
  study: 'method(functional="PW92"); report(atomization_energy(molecule("CO")))'
- say: ["Dipole of H2O2 at a dihedral of 90 degrees", "Twist it on round to trans, 180."]
  before: 'report(dipole(set_dihedral(molecule("H2O2"), 90)))'
  study: 'report(dipole(set_dihedral(molecule("H2O2"), 180)))'
- say: ["Fragment charges of \"my dimer.xyz\"", "Are the two waters even clean fragments? Give me their purity in place of the charges."]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: ["Relax CO on the top site of Cu(111)", "start it from the bridge position, 1.5 Å up"]
  before: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1, 1, 1)), "CO", site="top")))'
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1, 1, 1)), "CO", site="bridge", height=1.5)))'
- say: ["Orbital energies of water", "Too many numbers. Only the topmost filled one interests me."]
  before: 'report(orbital_energies(molecule("water")))'
  study: 'report(homo(molecule("water")))'
- say: ["Enthalpy of formation of CO2 in kJ/mol", "Switch to carbon monoxide; units can stay."]
  before: 'report(formation_enthalpy(molecule("CO2")), unit="kJ/mol")'
  study: 'report(formation_enthalpy(molecule("CO")), unit="kJ/mol")'
- say: ["Band structure of germanium", "Include the GW correction so the gap opens up."]
  before: 'report(band_structure(crystal("Ge")))'
- say: ["Optimise water", "Protonate it and optimize that instead."]
  before: 'report(relax(molecule("water")))'
  study: ['report(relax(protonate(molecule("water"))))', 'report(relax(molecule("H3O+")))']
- say: ["Inversion barrier of ammonia with LDA", "We need for the thesis also the value with B3PW91, together with the LDA one."]
  before: 'method(functional="LDA"); report(inversion_barrier(molecule("ammonia")))'
  study: 'method(functional=["LDA", "B3PW91"]); report(inversion_barrier(molecule("ammonia")))'
- say: ["Reaction entropy of 2 NO + O2 -> 2 NO2", "Up in the stratosphere it's more like 220 K and 0.05 bar."]
  before: 'report(reaction_entropy(["NO", "O2"], ["NO2"]))'
  study: 'report(reaction_entropy(["NO", "O2"], ["NO2"], temperature=220, pressure=0.05))'
- say: ["Energy of graphene", "12x12x1 k-grid, smearing 0.005 Ha"]
  before: 'report(energy(crystal("graphene")))'
  study: 'method(kpoints=(12, 12, 1), smearing=0.005); report(energy(crystal("graphene")))'
- say: ["Dipole and polarizability of ammonia", "The polarizability is taking forever, so ditch it."]
  before: 'report(dipole(molecule("ammonia"))); report(polarizability(molecule("ammonia")))'
  study: 'report(dipole(molecule("ammonia")))'
- say: ["Spin gap of NH", "Could I have it in cm-1 to set against the spectroscopy?"]
  before: 'report(spin_gap(molecule("NH")))'
  study: 'report(spin_gap(molecule("NH")), unit="cm-1")'
- say: ["Adsorption energy of O on Al(111)", "Use a different metal underneath."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "O"))'
- say: ["N-H bond dissociation energy of ammonia", "For context, add what it takes to blow the entire molecule apart into atoms."]
  before: 'report(bond_dissociation_energy(molecule("ammonia"), elements="N-H"))'
  study: ['report(bond_dissociation_energy(molecule("ammonia"), elements="N-H")); report(atomization_energy(molecule("ammonia")))', 'report(bond_dissociation_energy(molecule("ammonia"), elements="N-H")); report(atomization_energy(molecule("ammonia"), relax=True))']
- say: ["Band gap of silicon", "Evaluate it at the relaxed cell rather than the tabulated one."]
  before: 'report(band_gap(crystal("Si")))'
  study: 'report(band_gap(relax_cell(crystal("Si"))))'
- say: ["Energy of the NO molecule", "cation, triplet"]
  before: 'report(energy(molecule("NO")))'
  study: 'report(energy(molecule("NO", charge=1, multiplicity=3)))'
- say: ["Gibbs energy of atomization of Cl2", "Hardly dissociates at room temperature, does it? Try it in a 1500 K flame."]
  before: 'report(atomization_gibbs_energy(molecule("Cl2")))'
  study: 'report(atomization_gibbs_energy(molecule("Cl2"), temperature=1500))'
- say: ["IR intensities of HCl", "Since we're paying for the Hessian anyway, the ZPE too."]
  before: 'report(ir_intensities(molecule("HCl")))'
  study: 'report(ir_intensities(molecule("HCl"))); report(zero_point_energy(molecule("HCl")))'
- say: ["Solvation energy of ethanol in water", "Run through all three solvents you have: water, ethanol, mesitylene."]
  before: 'method(solvent="water"); report(solvation_energy(molecule("ethanol")))'
  study: 'method(solvent=["water", "ethanol", "mesitylene"]); report(solvation_energy(molecule("ethanol")))'
- say: ["Spin density cube of NO2", "From that, the EPR hyperfine couplings and g-tensor, please."]
  before: 'report(density_cube(molecule("NO2"), spin_density=True))'
- say: ["Gap of SMILES c1ccccc1", "Put a nitrogen in the ring, so c1ccncc1, and minimise it beforehand."]
  before: 'report(gap(smiles("c1ccccc1")))'
  study: 'report(gap(relax(smiles("c1ccncc1"))))'
- say: ["Dipoles of water, ammonia and methane.", "Methane's is obviously zero, leave it out."]
  before: 'report(dipole(molecule(["water", "ammonia", "methane"])))'
  study: 'report(dipole(molecule(["water", "ammonia"])))'
- say: ["gap of benzene in LDA, PBE and BLYP", "drop LDA"]
  before: 'method(functional=["LDA", "PBE", "BLYP"]); report(gap(molecule("benzene")))'
  study: 'method(functional=["PBE", "BLYP"]); report(gap(molecule("benzene")))'
- say: ["Entropy of CO2 at 300, 500 and 700 K.", "I can do without the 500."]
  before: 'report(entropy(molecule("CO2"), temperature=[300, 500, 700]))'
  study: 'report(entropy(molecule("CO2"), temperature=[300, 700]))'
- say: ["Lattice constants for Cu, Ag and Au please", "Scratch the silver."]
  before: 'report(lattice_constant(crystal(["Cu", "Ag", "Au"])))'
  study: 'report(lattice_constant(crystal(["Cu", "Au"])))'
- say: ["Optimise HF and HCl.", "Only the second one, actually."]
  before: 'report(relax(molecule(["HF", "HCl"])))'
  study: 'report(relax(molecule("HCl")))'
- say: ["N2 energy at 1.0, 1.1, 1.2 and 1.3 Å", "lose the last point"]
  before: 'report(energy(set_distance(molecule("N2"), [1.0, 1.1, 1.2, 1.3])))'
  study: 'report(energy(set_distance(molecule("N2"), [1.0, 1.1, 1.2])))'
- say: ["Rank furan, pyrrole, thiophene and benzene by HOMO.", "Benzene doesn't belong in that set."]
  before: 'report(ranked(homo(molecule(["furan", "pyrrole", "thiophene", "benzene"]))))'
  study: 'report(ranked(homo(molecule(["furan", "pyrrole", "thiophene"]))))'
- say: ["Ionisation energies of Ne, Ar and Kr", "Take one of them out."]
  before: 'report(ionisation_energy(molecule(["Ne", "Ar", "Kr"])))'
- say: ["Frequencies and polarizability of water.", "Forget about the polarizability."]
  before: 'report(frequencies(molecule("water"))); report(polarizability(molecule("water")))'
  study: 'report(frequencies(molecule("water")))'
- say: ["energy of CO with hgrid 0.5, 0.4, 0.3", "0.3 will take too long, skip it"]
  before: 'method(hgrid=[0.5, 0.4, 0.3]); report(energy(molecule("CO")))'
  study: 'method(hgrid=[0.5, 0.4]); report(energy(molecule("CO")))'
- say: ["Surface energies of Al (100), (110), (111).", "No need for 110."]
  before: 'report(surface_energy(crystal("Al"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
  study: 'report(surface_energy(crystal("Al"), miller=[(1, 0, 0), (1, 1, 1)]))'
- say: ["Electron affinities of F, Cl, Br and OH", "Keep just the halogens."]
  before: 'report(electron_affinity(molecule(["F", "Cl", "Br", "OH"])))'
  study: 'report(electron_affinity(molecule(["F", "Cl", "Br"])))'
- say: ["Atomisation energy for methane, ethane, propane, butane.", "Remove the first two, I found them in my notes."]
  before: 'report(atomization_energy(molecule(["methane", "ethane", "propane", "butane"])))'
  study: 'report(atomization_energy(molecule(["propane", "butane"])))'
- say: ["HOMO and LUMO cubes for ethylene", "i dont need the lumo"]
  before: 'report(orbital_cube(molecule("ethylene"), orbital=["HOMO", "LUMO"]))'
  study: 'report(orbital_cube(molecule("ethylene"), orbital="HOMO"))'
- say: ["Band gaps: Si, Ge, GaAs, diamond.", "All but germanium."]
  before: 'report(band_gap(crystal(["Si", "Ge", "GaAs", "diamond"])))'
  study: 'report(band_gap(crystal(["Si", "GaAs", "diamond"])))'
- say: ["Dipole of HCN and CO.", "Drop the acetone."]
  before: 'report(dipole(molecule(["HCN", "CO"])))'
- say: ["Proton affinity of water, ammonia, phosphine", "Please exclude PH3 from list."]
  before: 'report(proton_affinity(molecule(["water", "ammonia", "phosphine"])))'
  study: 'report(proton_affinity(molecule(["water", "ammonia"])))'
- say: ["CO on Pt(111), adsorption energy at top, bridge and fcc.", "Bridge can go."]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site=["top", "bridge", "fcc"]))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site=["top", "fcc"]))'
- say: ["Water's dipole using PBE, PBE0 and B3LYP", "get rid of the hybrids"]
  before: 'method(functional=["PBE", "PBE0", "B3LYP"]); report(dipole(molecule("water")))'
  study: 'method(functional="PBE"); report(dipole(molecule("water")))'
- say: ["Ethane energies at torsions 0, 20, 40, 60.", "Just the two ends will do."]
  before: 'report(energy(set_dihedral(molecule("ethane"), [0, 20, 40, 60])))'
  study: 'report(energy(set_dihedral(molecule("ethane"), [0, 60])))'
- say: ["ZPE of H2, N2, O2", "minus oxygen"]
  before: 'report(zero_point_energy(molecule(["H2", "N2", "O2"])))'
  study: 'report(zero_point_energy(molecule(["H2", "N2"])))'
- say: ["Ionization energy and electron affinity of SO2.", "The ionization part I already have."]
  before: 'report(ionisation_energy(molecule("SO2"))); report(electron_affinity(molecule("SO2")))'
  study: 'report(electron_affinity(molecule("SO2")))'
- say: ["Which is most polar: acetone, acetonitrile, methanol or ethanol?", "Disqualify acetonitrile and ask again."]
  before: 'report(highest(dipole(molecule(["acetone", "acetonitrile", "methanol", "ethanol"]))))'
  study: 'report(highest(dipole(molecule(["acetone", "methanol", "ethanol"]))))'
- say: ["Gaps of ethylene and butadiene", "Remove both molecules."]
  before: 'report(gap(molecule(["ethylene", "butadiene"])))'
- say: ["Binding of the water dimer with PBE and D3.", "Ditch the dispersion correction."]
  before: 'method(functional="PBE", dispersion="d3"); report(binding_energy(molecule("water dimer")))'
  study: ['method(functional="PBE"); report(binding_energy(molecule("water dimer")))', 'method(functional="PBE", dispersion="none"); report(binding_energy(molecule("water dimer")))']
- say: ["Cp of methane at 200, 400, 600, 800 K", "nothing above 600 please"]
  before: 'report(heat_capacity(molecule("methane"), temperature=[200, 400, 600, 800]))'
  study: 'report(heat_capacity(molecule("methane"), temperature=[200, 400, 600]))'
- say: ["Formation enthalpies of NO, NO2 and N2O in kJ/mol.", "The middle one isn't needed any more."]
  before: 'report(formation_enthalpy(molecule(["NO", "NO2", "N2O"])), unit="kJ/mol")'
  study: 'report(formation_enthalpy(molecule(["NO", "N2O"])), unit="kJ/mol")'
- say: ["polarizabilities He Ne Ar Kr", "without helium and krypton"]
  before: 'report(polarizability(molecule(["He", "Ne", "Ar", "Kr"])))'
  study: 'report(polarizability(molecule(["Ne", "Ar"])))'
- say: ["Dipole of formamide in water and in ethanol as solvents.", "Never mind the ethanol."]
  before: 'method(solvent=["water", "ethanol"]); report(dipole(molecule("formamide")))'
  study: 'method(solvent="water"); report(dipole(molecule("formamide")))'
- say: ["Equation of state for MgO, NaCl and LiF crystals.", "Someone else is covering sodium chloride, so strike it."]
  before: 'report(equation_of_state(crystal(["MgO", "NaCl", "LiF"])))'
  study: 'report(equation_of_state(crystal(["MgO", "LiF"])))'
- say: ["LUMO of acetone, acrolein, glyoxal.", "Omit glyoxal, and use PBEsol."]
  before: 'report(lumo(molecule(["acetone", "acrolein", "glyoxal"])))'
  study: 'method(functional="PBEsol"); report(lumo(molecule(["acetone", "acrolein"])))'
- say: ["HOMO of water, H2S, ammonia", "Leave out the boring one."]
  before: 'report(homo(molecule(["water", "H2S", "ammonia"])))'
- say: ["Dipole of water.", "Add H2S too."]
  before: 'report(dipole(molecule("water")))'
  study: 'report(dipole(molecule(["water", "H2S"])))'
- say: ["Ionisation energies of Li and Na atoms", "throw in potassium"]
  before: 'report(ionisation_energy(molecule(["Li", "Na"])))'
  study: 'report(ionisation_energy(molecule(["Li", "Na", "K"])))'
- say: ["Optimize ozone with PBE.", "I'd like B3LYP alongside it for comparison."]
  before: 'method(functional="PBE"); report(relax(molecule("ozone")))'
  study: 'method(functional=["PBE", "B3LYP"]); report(relax(molecule("ozone")))'
- say: ["Gibbs energy of ammonia at 400 K", "at 600 and 800 as well"]
  before: 'report(gibbs_energy(molecule("ammonia"), temperature=400))'
  study: 'report(gibbs_energy(molecule("ammonia"), temperature=[400, 600, 800]))'
- say: ["Band gap of silicon.", "Put diamond next to it."]
  before: 'report(band_gap(crystal("Si")))'
  study: 'report(band_gap(crystal(["Si", "diamond"])))'
- say: ["H2 energy at 0.6, 0.7, 0.8 Å", "Extend it with 0.9 and 1.0."]
  before: 'report(energy(set_distance(molecule("H2"), [0.6, 0.7, 0.8])))'
  study: 'report(energy(set_distance(molecule("H2"), [0.6, 0.7, 0.8, 0.9, 1.0])))'
- say: ["Sort HF, HCl by dipole, biggest first.", "HBr should be in the running too."]
  before: 'report(ranked(dipole(molecule(["HF", "HCl"])), descending=True))'
  study: 'report(ranked(dipole(molecule(["HF", "HCl", "HBr"])), descending=True))'
- say: ["Gap of benzene with PBE", "Add HSE06 to that."]
  before: 'method(functional="PBE"); report(gap(molecule("benzene")))'
- say: ["Frequencies of CO2.", "Include its sulphur cousin CS2."]
  before: 'report(frequencies(molecule("CO2")))'
  study: 'report(frequencies(molecule(["CO2", "CS2"])))'
- say: ["methane energy, hgrid 0.45 and 0.4", "one more: 0.35"]
  before: 'method(hgrid=[0.45, 0.4]); report(energy(molecule("methane")))'
  study: 'method(hgrid=[0.45, 0.4, 0.35]); report(energy(molecule("methane")))'
- say: ["Inversion barrier of ammonia in kcal/mol.", "Can phosphine join the table?"]
  before: 'report(inversion_barrier(molecule("ammonia")), unit="kcal/mol")'
  study: 'report(inversion_barrier(molecule(["ammonia", "phosphine"])), unit="kcal/mol")'
- say: ["Surface energy of Cu(111)", "plus the (100) face"]
  before: 'report(surface_energy(crystal("Cu"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Cu"), miller=[(1, 1, 1), (1, 0, 0)]))'
- say: ["C-H dissociation energy in methane and ethane.", "I forgot benzene, sorry, it should be there as well."]
  before: 'report(bond_dissociation_energy(molecule(["methane", "ethane"]), elements="C-H"))'
  study: 'report(bond_dissociation_energy(molecule(["methane", "ethane", "benzene"]), elements="C-H"))'
- say: ["Cube of the HOMO of furan", "and the one below it too"]
  before: 'report(orbital_cube(molecule("furan"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("furan"), orbital=["HOMO", "HOMO-1"]))'
- say: ["Lattice constant of Al with LDA.", "Also for Pd and Pt."]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("Al")))'
  study: 'method(functional="LDA"); report(lattice_constant(crystal(["Al", "Pd", "Pt"])))'
- say: ["Polarizability of N2 and CO", "Add a couple more molecules."]
  before: 'report(polarizability(molecule(["N2", "CO"])))'
- say: ["Adiabatic EA of OH.", "Append the CN and SH radicals."]
  before: 'report(electron_affinity(molecule("OH"), relax=True))'
  study: 'report(electron_affinity(molecule(["OH", "CN", "SH"]), relax=True))'
- say: ["Binding of stacked ethylenes at 3.5 and 4.0 Å.", "I need a far point too, say 6.0."]
  before: 'report(binding_energy(dimer(molecule("ethylene"), distance=[3.5, 4.0])))'
  study: 'report(binding_energy(dimer(molecule("ethylene"), distance=[3.5, 4.0, 6.0])))'
- say: ["Dipoles of optimised methanol and ethanol", "continue the series with propanol"]
  before: 'report(dipole(relax(molecule(["methanol", "ethanol"]))))'
  study: 'report(dipole(relax(molecule(["methanol", "ethanol", "propanol"]))))'
- say: ["ΔG for N2 and H2 making ammonia at 500 K.", "Do 700 K in addition."]
  before: 'report(reaction_gibbs_energy(["N2", "H2"], ["ammonia"], temperature=500))'
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["ammonia"], temperature=[500, 700]))'
- say: ["Silicon total energy on a 2x2x2 k-mesh", "also 4x4x4 so I can see the difference"]
  before: 'method(kpoints=(2, 2, 2)); report(energy(crystal("Si")))'
  study: 'method(kpoints=[(2, 2, 2), (4, 4, 4)]); report(energy(crystal("Si")))'
- say: ["Gas-phase acidity of formic acid.", "Kindly add also the acetic acid."]
  before: 'report(gas_phase_acidity(molecule("formic acid")))'
  study: 'report(gas_phase_acidity(molecule(["formic acid", "acetic acid"])))'
- say: ["Gaps of furan, pyrrole and benzene.", "Benzene out, thiophene in."]
  before: 'report(gap(molecule(["furan", "pyrrole", "benzene"])))'
  study: 'report(gap(molecule(["furan", "pyrrole", "thiophene"])))'
- say: ["Energy of bulk Cu and Al", "And nickel metal as well."]
  before: 'report(energy(crystal(["Cu", "Al"])))'
- say: ["Water energy at angles 100 and 105.", "Tack on 110."]
  before: 'report(energy(set_angle(molecule("water"), [100, 105])))'
  study: 'report(energy(set_angle(molecule("water"), [100, 105, 110])))'
- say: ["atomization energy of N2, LDA and PBE", "+ RPBE"]
  before: 'method(functional=["LDA", "PBE"]); report(atomization_energy(molecule("N2")))'
  study: 'method(functional=["LDA", "PBE", "RPBE"]); report(atomization_energy(molecule("N2")))'
- say: ["Entropy of N2 at 1 bar.", "What about 10 bar? Show me both."]
  before: 'report(entropy(molecule("N2"), pressure=1))'
  study: 'report(entropy(molecule("N2"), pressure=[1, 10]))'
- say: ["Of CO and water, keep those with a dipole above 1 D.", "Feed ammonia and HCN through the same filter with them."]
  before: 'report(within(dipole(molecule(["CO", "water"])), above="1 Debye"))'
  study: 'report(within(dipole(molecule(["CO", "water", "ammonia", "HCN"])), above="1 Debye"))'
- say: ["Mulliken charges of formaldehyde", "acetone too pls"]
  before: 'report(atomic_charges(molecule("formaldehyde")))'
  study: 'report(atomic_charges(molecule(["formaldehyde", "acetone"])))'
- say: ["Electron affinity of the chlorine atom.", "And of the molecule, next to it."]
  before: 'report(electron_affinity(molecule("Cl")))'
  study: 'report(electron_affinity(molecule(["Cl", "Cl2"])))'
- say: ["IR spectrum of methanol.", "My boss now wants ethanol in the same report."]
  before: 'report(ir_spectrum(molecule("methanol")))'
  study: 'report(ir_spectrum(molecule(["methanol", "ethanol"])))'
- say: ["Acetone's dipole in implicit water", "Add chloroform as a second solvent."]
  before: 'method(solvent="water"); report(dipole(molecule("acetone")))'
- say: ["Dipole of ammonia.", "Give me its polarizability too."]
  before: 'report(dipole(molecule("ammonia")))'
  study: 'report(dipole(molecule("ammonia"))); report(polarizability(molecule("ammonia")))'
- say: ["Optimise formaldehyde", "and its frequencies afterwards"]
  before: 'report(relax(molecule("formaldehyde")))'
  study: ['report(relax(molecule("formaldehyde"))); report(frequencies(molecule("formaldehyde")))', 'report(relax(molecule("formaldehyde"))); report(frequencies(relax(molecule("formaldehyde"))))']
- say: ["Ionisation energy of ozone with PBE.", "While you're at it, the electron affinity."]
  before: 'method(functional="PBE"); report(ionisation_energy(molecule("ozone")))'
  study: 'method(functional="PBE"); report(ionisation_energy(molecule("ozone"))); report(electron_affinity(molecule("ozone")))'
- say: ["GaAs band structure", "DOS as well"]
  before: 'report(band_structure(crystal("GaAs")))'
  study: 'report(band_structure(crystal("GaAs"))); report(density_of_states(crystal("GaAs")))'
- say: ["Enthalpy of hydrogenating ethylene to ethane.", "I'll want the entropy change beside that."]
  before: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"])); report(reaction_entropy(["ethylene", "H2"], ["ethane"]))'
- say: ["HOMO of pyridine", "lumo too"]
  before: 'report(homo(molecule("pyridine")))'
  study: ['report(homo(molecule("pyridine"))); report(lumo(molecule("pyridine")))', 'report(single_point(molecule("pyridine"), properties=("homo", "lumo")))']
- say: ["Entropy of water vapour at 400 K.", "Add the heat capacity at that temperature."]
  before: 'report(entropy(molecule("water"), temperature=400))'
  study: 'report(entropy(molecule("water"), temperature=400)); report(heat_capacity(molecule("water"), temperature=400))'
- say: ["IR spectrum of benzene", "And the Raman one next to it."]
  before: 'report(ir_spectrum(molecule("benzene")))'
- say: ["Lattice constant of MgO.", "Could you report its band gap in addition?"]
  before: 'report(lattice_constant(crystal("MgO")))'
  study: ['report(lattice_constant(crystal("MgO"))); report(band_gap(crystal("MgO")))', 'fit = equation_of_state(crystal("MgO")); report(fit); report(band_gap(set_lattice_constant(crystal("MgO"), fit)))']
- say: ["Dipoles of HF and HCl", "For both, I also want to know how hard they are to ionise."]
  before: 'report(dipole(molecule(["HF", "HCl"])))'
  study: 'report(dipole(molecule(["HF", "HCl"]))); report(ionisation_energy(molecule(["HF", "HCl"])))'
- say: ["Density cube for urea.", "I need the electrostatic potential to colour it with, so that cube too."]
  before: 'report(density_cube(molecule("urea")))'
  study: 'report(density_cube(molecule("urea"))); report(potential_cube(molecule("urea")))'
- say: ["energy of water.xyz", "plus forces"]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(structure("water.xyz"))); report(forces(structure("water.xyz")))', 'report(single_point(structure("water.xyz"), properties=("energy", "forces")))']
- say: ["Vibrational modes of methane.", "Keep those and tell me the zero-point energy."]
  before: 'report(frequencies(molecule("methane")))'
  study: 'report(frequencies(molecule("methane"))); report(zero_point_energy(molecule("methane")))'
- say: ["Binding energy of the water dimer", "How much charge sits on each monomer? Add that."]
  before: 'report(binding_energy(molecule("water dimer")))'
  study: 'report(binding_energy(molecule("water dimer"))); report(fragment_charges(molecule("water dimer")))'
- say: ["Proton affinity of methanol.", "Its gas-phase acidity would be good to have too."]
  before: 'report(proton_affinity(molecule("methanol")))'
  study: 'report(proton_affinity(molecule("methanol"))); report(gas_phase_acidity(molecule("methanol")))'
- say: ["Optimise acetic acid.", "Also its pKa."]
  before: 'report(relax(molecule("acetic acid")))'
- say: ["Gap of relaxed butadiene", "and on the same geometry also the partial charges"]
  before: 'report(gap(relax(molecule("butadiene"))))'
  study: 'report(gap(relax(molecule("butadiene")))); report(atomic_charges(relax(molecule("butadiene"))))'
- say: ["Heat of formation of ethane.", "Second column: free energy of formation."]
  before: 'report(formation_enthalpy(molecule("ethane")))'
  study: 'report(formation_enthalpy(molecule("ethane"))); report(formation_gibbs_energy(molecule("ethane")))'
- say: ["Work function of Al(100)", "Show the slab's density of states along with it."]
  before: 'report(work_function(surface(crystal("Al"), (1, 0, 0))))'
  study: 'report(work_function(surface(crystal("Al"), (1, 0, 0)))); report(density_of_states(surface(crystal("Al"), (1, 0, 0))))'
- say: ["Atomic charges in HCN.", "Atom-by-atom bond orders on top of that, please."]
  before: 'report(atomic_charges(molecule("HCN")))'
  study: 'report(atomic_charges(molecule("HCN"))); report(bond_orders(molecule("HCN"), by="atom"))'
- say: ["Rotation barrier in ethane", "What would it take to break the C-C outright? Give that dissociation energy as well."]
  before: 'report(rotation_barrier(molecule("ethane")))'
  study: 'report(rotation_barrier(molecule("ethane"))); report(bond_dissociation_energy(molecule("ethane"), elements="C-C"))'
- say: ["spin gap of O2", "also a spin density cube"]
  before: 'report(spin_gap(molecule("O2")))'
  study: 'report(spin_gap(molecule("O2"))); report(density_cube(molecule("O2"), spin_density=True))'
- say: ["NEB from HCN to HNC.", "Include the overall reaction energy too."]
  before: 'report(neb(molecule("HCN"), molecule("HNC")))'
  study: ['report(neb(molecule("HCN"), molecule("HNC"))); report(reaction_energy(["HCN"], ["HNC"]))', 'report(neb(molecule("HCN"), molecule("HNC"))); report(reaction_energy(["HCN"], ["HNC"], relax=True))']
- say: ["Bands of silicon", "Put the phonon dispersion beside them."]
  before: 'report(band_structure(crystal("Si")))'
- say: ["Atomization energy of CO in eV.", "Also its dipole, in debye."]
  before: 'report(atomization_energy(molecule("CO")), unit="eV")'
  study: 'report(atomization_energy(molecule("CO")), unit="eV"); report(dipole(molecule("CO")), unit="Debye")'
- say: ["Orbital energies of the water cation.", "Additionally I would like its polarisability."]
  before: 'report(orbital_energies(molecule("water", charge=1)))'
  study: 'report(orbital_energies(molecule("water", charge=1))); report(polarizability(molecule("water", charge=1)))'
- say: ["Inversion barrier of NH3, B3LYP", "don't remove anything, but add the proton affinity"]
  before: 'method(functional="B3LYP"); report(inversion_barrier(molecule("NH3")))'
  study: 'method(functional="B3LYP"); report(inversion_barrier(molecule("NH3"))); report(proton_affinity(molecule("NH3")))'
- say: ["Enthalpy of CO at 1000 K.", "S and G too, same conditions."]
  before: 'report(enthalpy(molecule("CO"), temperature=1000))'
  study: 'report(enthalpy(molecule("CO"), temperature=1000)); report(entropy(molecule("CO"), temperature=1000)); report(gibbs_energy(molecule("CO"), temperature=1000))'
- say: ["HOMO energy of thiophene", "I'd like to see what it looks like as well."]
  before: 'report(homo(molecule("thiophene")))'
  study: 'report(homo(molecule("thiophene"))); report(orbital_cube(molecule("thiophene"), orbital="HOMO"))'
- say: ["Equation of state of copper.", "Follow that with the energy to form a vacancy."]
  before: 'report(equation_of_state(crystal("Cu")))'
  study: 'report(equation_of_state(crystal("Cu"))); report(vacancy_energy(crystal("Cu")))'
- say: ["Geometry of SO2, optimised.", "And how polar is it there? Both results please."]
  before: 'report(relax(molecule("SO2")))'
  study: 'report(relax(molecule("SO2"))); report(dipole(relax(molecule("SO2"))))'
- say: ["Dipole of acetone", "and the other thing too"]
  before: 'report(dipole(molecule("acetone")))'
- say: ["Dipole of benzene.", "Silly me, that's zero. Polarizability instead."]
  before: 'report(dipole(molecule("benzene")))'
  study: 'report(polarizability(molecule("benzene")))'
- say: ["HOMO of water with PBE0", "Rather than the orbital, give the real ionisation energy."]
  before: 'method(functional="PBE0"); report(homo(molecule("water")))'
  study: 'method(functional="PBE0"); report(ionisation_energy(molecule("water")))'
- say: ["Reaction energy of CO and O2 forming CO2.", "Make that the Gibbs energy."]
  before: 'report(reaction_energy(["CO", "O2"], ["CO2"]))'
  study: 'report(reaction_gibbs_energy(["CO", "O2"], ["CO2"]))'
- say: ["Band structure of diamond", "I really only need the gap."]
  before: 'report(band_structure(crystal("diamond")))'
  study: 'report(band_gap(crystal("diamond")))'
- say: ["frequencies of acetone", "no, the whole IR spectrum in place of that"]
  before: 'report(frequencies(molecule("acetone")))'
  study: 'report(ir_spectrum(molecule("acetone")))'
- say: ["O-H dissociation energy of methanol, kcal/mol.", "Tables list enthalpies, so switch to that."]
  before: 'report(bond_dissociation_energy(molecule("methanol"), elements="O-H"), unit="kcal/mol")'
  study: 'report(bond_dissociation_enthalpy(molecule("methanol"), elements="O-H"), unit="kcal/mol")'
- say: ["Rank CO, N2 and NO by ionisation energy.", "Rank them on polarizability instead."]
  before: 'report(ranked(ionisation_energy(molecule(["CO", "N2", "NO"]))))'
  study: 'report(ranked(polarizability(molecule(["CO", "N2", "NO"]))))'
- say: ["HOMO-LUMO gap of naphthalene.", "Replace that with the TDDFT absorption spectrum."]
  before: 'report(gap(molecule("naphthalene")))'
- say: ["Entropy of ethane at 500 K", "Swap entropy for Cp."]
  before: 'report(entropy(molecule("ethane"), temperature=500))'
  study: 'report(heat_capacity(molecule("ethane"), temperature=500))'
- say: ["Energy of HCl at 1.2, 1.3, 1.4 Å.", "Same points, but dipoles and not energies."]
  before: 'report(energy(set_distance(molecule("HCl"), [1.2, 1.3, 1.4])))'
  study: 'report(dipole(set_distance(molecule("HCl"), [1.2, 1.3, 1.4])))'
- say: ["Total energy of bulk gold.", "That's useless by itself. Get me its lattice constant instead."]
  before: 'report(energy(crystal("Au")))'
  study: 'report(lattice_constant(crystal("Au")))'
- say: ["ESP cube of pyridine", "change of plan: just atomic charges"]
  before: 'report(potential_cube(molecule("pyridine")))'
  study: 'report(atomic_charges(molecule("pyridine")))'
- say: ["Ionisation energies of F and Cl atoms in eV.", "Other direction: adding an electron, not removing one."]
  before: 'report(ionisation_energy(molecule(["F", "Cl"])), unit="eV")'
  study: 'report(electron_affinity(molecule(["F", "Cl"])), unit="eV")'
- say: ["Energy of \"my dimer.xyz\".", "What I'm after is how strongly it's bound, not the total."]
  before: 'report(energy(structure("my dimer.xyz")))'
  study: 'report(binding_energy(structure("my dimer.xyz")))'
- say: ["Atomization enthalpy of ammonia", "Formation enthalpy would be more useful; do that one in its place."]
  before: 'report(atomization_enthalpy(molecule("ammonia")))'
  study: 'report(formation_enthalpy(molecule("ammonia")))'
- say: ["Frequencies of water.", "Something else instead."]
  before: 'report(frequencies(molecule("water")))'
- say: ["LUMO of optimised acrolein.", "Forget the LUMO, I want the gap."]
  before: 'report(lumo(relax(molecule("acrolein"))))'
  study: 'report(gap(relax(molecule("acrolein"))))'
- say: ["Isomerisation energy, HCN to HNC", "Not the difference, the barrier between them."]
  before: 'report(reaction_energy(["HCN"], ["HNC"]))'
  study: 'report(neb(molecule("HCN"), molecule("HNC")))'
- say: ["Electron density cube of the methyl radical.", "Spin density rather than total."]
  before: 'report(density_cube(molecule("methyl")))'
  study: 'report(density_cube(molecule("methyl"), spin_density=True))'
- say: ["Lattice constant of Ge, PBEsol", "give me the full equation of state instead of only a"]
  before: 'method(functional="PBEsol"); report(lattice_constant(crystal("Ge")))'
  study: 'method(functional="PBEsol"); report(equation_of_state(crystal("Ge")))'
- say: ["Energy of the Ag(111) slab.", "Scrap that, work function."]
  before: 'report(energy(surface(crystal("Ag"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal("Ag"), (1, 1, 1))))'
- say: ["Frequencies of heavy water, both H as D", "only the ZPE please, not the modes"]
  before: 'report(frequencies(set_isotope(molecule("water"), "D", every=True)))'
  study: 'report(zero_point_energy(set_isotope(molecule("water"), "D", every=True)))'
- say: ["ΔH for N2O4 dissociating to NO2 at 350 K.", "Instead of enthalpy let it be entropy."]
  before: 'report(reaction_enthalpy(["N2O4"], ["NO2"], temperature=350))'
  study: 'report(reaction_entropy(["N2O4"], ["NO2"], temperature=350))'
- say: ["Bulk modulus of Al", "Make it the shear modulus."]
  before: 'report(pick(equation_of_state(crystal("Al")), "bulk modulus"))'
- say: ["Optimise butane.", "On reflection a ranking of its conformers would serve me better."]
  before: 'report(relax(molecule("butane")))'
  study: 'report(conformer_ranking(molecule("butane")))'
- say: ["Orbital energies of benzene", "as a broadened DOS rather than a list"]
  before: 'report(orbital_energies(molecule("benzene")))'
  study: 'report(density_of_states(molecule("benzene")))'
- say: ["Forces on water.xyz.", "Don't print them, just go ahead and minimise it."]
  before: 'report(forces(structure("water.xyz")))'
  study: 'report(relax(structure("water.xyz")))'
- say: ["Acidity of H2S in the gas phase", "I want to put a proton on, not take one off."]
  before: 'report(gas_phase_acidity(molecule("H2S")))'
  study: 'report(proton_affinity(molecule("H2S")))'
- say: ["Gap of ethylene in eV.", "Let's have the HOMO in lieu of the gap."]
  before: 'report(gap(molecule("ethylene")), unit="eV")'
  study: 'report(homo(molecule("ethylene")), unit="eV")'
- say: ["Vacancy formation energy in 2x2x2 Al.", "Rather than leaving the site empty, put a Mg there and give that energy."]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Mg"))'
- say: ["IR spectrum of CO2", "a table of intensities instead of the curve"]
  before: 'report(ir_spectrum(molecule("CO2")))'
  study: 'report(ir_intensities(molecule("CO2")))'
- say: ["Dipole of methanol with B3LYP.", "Switch to the HOMO-LUMO gap, same functional."]
  before: 'method(functional="B3LYP"); report(dipole(molecule("methanol")))'
- say: ["Dipole of methanol.", "Oops, I meant ethanol."]
  before: 'report(dipole(molecule("methanol")))'
  study: 'report(dipole(molecule("ethanol")))'
- say: ["Entropy of N2 at 3000 K", "one zero too many, 300"]
  before: 'report(entropy(molecule("N2"), temperature=3000))'
  study: 'report(entropy(molecule("N2"), temperature=300))'
- say: ["Optimise water with PBE.", "That should have read PBE0."]
  before: 'method(functional="PBE"); report(relax(molecule("water")))'
  study: 'method(functional="PBE0"); report(relax(molecule("water")))'
- say: ["Energy of O2 with charge +1.", "Wrong sign, it's the anion."]
  before: 'report(energy(molecule("O2", charge=1)))'
  study: 'report(energy(molecule("O2", charge=-1)))'
- say: ["frequencies of CO", "typo: CO2"]
  before: 'report(frequencies(molecule("CO")))'
  study: 'report(frequencies(molecule("CO2")))'
- say: ["Energy of ammonia at hgrid 0.2.", "Sorry, that 0.2 was in angstrom."]
  before: 'method(hgrid=0.2); report(energy(molecule("ammonia")))'
  study: 'method(hgrid="0.2 angstrom"); report(energy(molecule("ammonia")))'
- say: ["Reaction energy from acetaldehyde to vinyl alcohol.", "I've got it backwards, reverse it."]
  before: 'report(reaction_energy(["acetaldehyde"], ["vinyl alcohol"]))'
  study: 'report(reaction_energy(["vinyl alcohol"], ["acetaldehyde"]))'
- say: ["Gap of pyrrole", "No, that's the wrong molecule."]
  before: 'report(gap(molecule("pyrrole")))'
- say: ["Ionisation energy of Cl2.", "The atom, I mean, not the molecule."]
  before: 'report(ionisation_energy(molecule("Cl2")))'
  study: 'report(ionisation_energy(molecule("Cl")))'
- say: ["Total energy of the LiF molecule", "My mistake, I was thinking of the solid."]
  before: 'report(energy(molecule("LiF")))'
  study: 'report(energy(crystal("LiF")))'
- say: ["Dissociation energy of C-H in methanol.", "Not C-H; O-H."]
  before: 'report(bond_dissociation_energy(molecule("methanol"), elements="C-H"))'
  study: 'report(bond_dissociation_energy(molecule("methanol"), elements="O-H"))'
- say: ["HOMOs of ethane, benzene and furan", "autocorrect got me, ethane should be ethylene"]
  before: 'report(homo(molecule(["ethane", "benzene", "furan"])))'
  study: 'report(homo(molecule(["ethylene", "benzene", "furan"])))'
- say: ["Optimise singlet methylene.", "Hang on, the ground state is a triplet. Use that."]
  before: 'report(relax(molecule("methylene", multiplicity=1)))'
  study: 'report(relax(molecule("methylene", multiplicity=3)))'
- say: ["CO energy at 1.0, 1.1, 2.1 and 1.3 Å", "the 2.1 was meant to be 1.2"]
  before: 'report(energy(set_distance(molecule("CO"), [1.0, 1.1, 2.1, 1.3])))'
  study: 'report(energy(set_distance(molecule("CO"), [1.0, 1.1, 1.2, 1.3])))'
- say: ["Forces in water.xyz", "Wrong file, it's \"my dimer.xyz\"."]
  before: 'report(forces(structure("water.xyz")))'
  study: 'report(forces(structure("my dimer.xyz")))'
- say: ["Energy of water with PBE.", "I misspoke, I meant MP2."]
  before: 'method(functional="PBE"); report(energy(molecule("water")))'
- say: ["Lattice constant of Ag", "argh, Au. I always mix those up"]
  before: 'report(lattice_constant(crystal("Ag")))'
  study: 'report(lattice_constant(crystal("Au")))'
- say: ["MD of water at 100 K for 300 fs.", "I swapped the numbers: 300 K, 100 fs."]
  before: 'report(molecular_dynamics(molecule("water"), temperature=100, duration=300))'
  study: 'report(molecular_dynamics(molecule("water"), temperature=300, duration=100))'
- say: ["Which has the lowest dipole, HF, HCl or HBr?", "I said lowest but wanted highest."]
  before: 'report(lowest(dipole(molecule(["HF", "HCl", "HBr"]))))'
  study: 'report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))'
- say: ["Enthalpy for acetylene and H2 giving ethane.", "The product is supposed to be ethylene."]
  before: 'report(reaction_enthalpy(["acetylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["acetylene", "H2"], ["ethylene"]))'
- say: ["Band gap of Si strained by 2%", "compressed, sorry, so minus 2"]
  before: 'report(band_gap(strained(crystal("Si"), strain=2)))'
  study: 'report(band_gap(strained(crystal("Si"), strain=-2)))'
- say: ["Dipole of acetone in ethanol solvent.", "Correction: the solvent is water."]
  before: 'method(solvent="ethanol"); report(dipole(molecule("acetone")))'
  study: 'method(solvent="water"); report(dipole(molecule("acetone")))'
- say: ["Frequencies of methane with all hydrogens tritium", "deuterium, rather"]
  before: 'report(frequencies(set_isotope(molecule("methane"), "T", every=True)))'
  study: 'report(frequencies(set_isotope(molecule("methane"), "D", every=True)))'
- say: ["Gibbs energy of CO2 at 500 K and 5 bar.", "That number was a typo."]
  before: 'report(gibbs_energy(molecule("CO2"), temperature=500, pressure=5))'
- say: ["Energy of Al with 4x4x1 k-points.", "It's bulk, so that ought to be 4x4x4."]
  before: 'method(kpoints=(4, 4, 1)); report(energy(crystal("Al")))'
  study: 'method(kpoints=(4, 4, 4)); report(energy(crystal("Al")))'
- say: ["Benzene with one H replaced by Cl, dipole", "F not Cl"]
  before: 'report(dipole(substitute(molecule("benzene"), "Cl", element="H")))'
  study: 'report(dipole(substitute(molecule("benzene"), "F", element="H")))'
- say: ["From water, CO and HCN keep those with dipole below 1 D.", "Above! I meant above."]
  before: 'report(within(dipole(molecule(["water", "CO", "HCN"])), below="1 Debye"))'
  study: 'report(within(dipole(molecule(["water", "CO", "HCN"])), above="1 Debye"))'
- say: ["Magnesium vacancy energy in MgO.", "Excuse me, I did mistake, the missing atom is oxygen."]
  before: 'report(vacancy_energy(crystal("MgO"), element="Mg"))'
  study: 'report(vacancy_energy(crystal("MgO"), element="O"))'
- say: ["Optimise protonated methanol.", "De-protonated, that should say."]
  before: 'report(relax(protonate(molecule("methanol"))))'
  study: 'report(relax(deprotonate(molecule("methanol"))))'
- say: ["Water dimer binding, PBE with D2", "finger slipped, D3"]
  before: 'method(functional="PBE", dispersion="d2"); report(binding_energy(molecule("water dimer")))'
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(molecule("water dimer")))'
- say: ["Geometry of ammonia.", "I left off the end of the word: ammonium."]
  before: 'report(relax(molecule("ammonia")))'
  study: 'report(relax(molecule("ammonium")))'
- say: ["Energy of neutral water.", "Oh, and it's a doublet, still neutral."]
  before: 'report(energy(molecule("water")))'
- say: ["Atomization energy of water.", "In kcal/mol, please."]
  before: 'report(atomization_energy(molecule("water")))'
  study: 'report(atomization_energy(molecule("water")), unit="kcal/mol")'
- say: ["Binding energy of the water dimer in kcal/mol", "The journal insists on kJ/mol."]
  before: 'report(binding_energy(molecule("water dimer")), unit="kcal/mol")'
  study: 'report(binding_energy(molecule("water dimer")), unit="kJ/mol")'
- say: ["total energy of neon", "eV"]
  before: 'report(energy(molecule("Ne")))'
  study: 'report(energy(molecule("Ne")), unit="eV")'
- say: ["Gap of benzene in eV.", "Can I have it in hartree?"]
  before: 'report(gap(molecule("benzene")), unit="eV")'
  study: 'report(gap(molecule("benzene")), unit="Ha")'
- say: ["Ammonia inversion barrier", "I'm a spectroscopist, wavenumbers please."]
  before: 'report(inversion_barrier(molecule("ammonia")))'
  study: 'report(inversion_barrier(molecule("ammonia")), unit="cm-1")'
- say: ["Lattice constant of silicon.", "Express it in bohr."]
  before: 'report(lattice_constant(crystal("Si")))'
  study: ['report(lattice_constant(crystal("Si")), unit="bohr")', 'report(lattice_constant(crystal("Si")), length_unit="bohr")']
- say: ["Adsorption energy of water on MgO(100) in eV", "millielectronvolts would read better"]
  before: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0)), "water"), unit="eV")'
  study: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0)), "water"), unit="meV")'
- say: ["Dipole of HCl.", "Convert it to kJ/mol."]
  before: 'report(dipole(molecule("HCl")))'
- say: ["Enthalpy of combustion of methane.", "Kilojoules per mole is what the engineers use."]
  before: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: ["Optimise N2", "bond length in pm pls"]
  before: 'report(relax(molecule("N2")))'
  study: ['report(relax(molecule("N2")), unit="pm")', 'report(relax(molecule("N2")), length_unit="pm")']
- say: ["IEs of Li and Na atoms in kJ/mol.", "Electron volts instead."]
  before: 'report(ionisation_energy(molecule(["Li", "Na"])), unit="kJ/mol")'
  study: 'report(ionisation_energy(molecule(["Li", "Na"])), unit="eV")'
- say: ["ZPE of methane in kcal/mol", "Go back to whatever the default unit is."]
  before: 'report(zero_point_energy(molecule("methane")), unit="kcal/mol")'
  study: 'report(zero_point_energy(molecule("methane")))'
- say: ["Frequencies of H2O.", "Could those be in THz?"]
  before: 'report(frequencies(molecule("H2O")))'
  study: 'report(frequencies(molecule("H2O")), unit="THz")'
- say: ["HCN to HNC barrier with BLYP.", "My American coauthor thinks in kcal."]
  before: 'method(functional="BLYP"); report(neb(molecule("HCN"), molecule("HNC")))'
  study: 'method(functional="BLYP"); report(neb(molecule("HCN"), molecule("HNC")), unit="kcal/mol")'
- say: ["Ionisation energy and electron affinity of OH", "both in kJ/mol"]
  before: 'report(ionisation_energy(molecule("OH"))); report(electron_affinity(molecule("OH")))'
  study: 'report(ionisation_energy(molecule("OH")), unit="kJ/mol"); report(electron_affinity(molecule("OH")), unit="kJ/mol")'
- say: ["Energy of methane in eV.", "Use different units."]
  before: 'report(energy(molecule("methane")), unit="eV")'
- say: ["Energy of bulk Al", "rydbergs, to match my other code"]
  before: 'report(energy(crystal("Al")))'
  study: 'report(energy(crystal("Al")), unit="Ry")'
- say: ["Entropy of CO2.", "Give it as cal/mol/K."]
  before: 'report(entropy(molecule("CO2")))'
  study: 'report(entropy(molecule("CO2")), unit="cal/mol/K")'
- say: ["Rank relaxed ethanol and dimethyl ether by energy.", "Show the numbers in kJ/mol."]
  before: 'report(ranked(energy(relax(molecule(["ethanol", "dimethyl ether"])))))'
  study: 'report(ranked(energy(relax(molecule(["ethanol", "dimethyl ether"])))), unit="kJ/mol")'
- say: ["Proton affinity of water, kJ/mol", "eV, and for ammonia rather than water"]
  before: 'report(proton_affinity(molecule("water")), unit="kJ/mol")'
  study: 'report(proton_affinity(molecule("ammonia")), unit="eV")'
- say: ["Surface energy of Pt(111).", "J/m^2 if you can."]
  before: 'report(surface_energy(crystal("Pt"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Pt"), miller=(1, 1, 1)), unit="J/m^2")'
- say: ["Ethane's rotation barrier in eV", "Not eV, that's too coarse a unit; kcal/mol."]
  before: 'report(rotation_barrier(molecule("ethane")), unit="eV")'
  study: 'report(rotation_barrier(molecule("ethane")), unit="kcal/mol")'
- say: ["HOMO of CO.", "Atomic units, thanks."]
  before: 'report(homo(molecule("CO")))'
  study: 'report(homo(molecule("CO")), unit="Ha")'
- say: ["Lattice constant of Cu", "in debye"]
  before: 'report(lattice_constant(crystal("Cu")))'
- say: ["Dipole and atomization energy of ammonia.", "Put the energy in kcal/mol."]
  before: 'report(dipole(molecule("ammonia"))); report(atomization_energy(molecule("ammonia")))'
  study: 'report(dipole(molecule("ammonia"))); report(atomization_energy(molecule("ammonia")), unit="kcal/mol")'
- say: ["Forces on formaldehyde", "eV/angstrom is easier for me"]
  before: 'report(forces(molecule("formaldehyde")))'
  study: 'report(forces(molecule("formaldehyde")), unit="eV/angstrom")'
- say: ["Spin gap of O2 in kcal/mol.", "Please to change unit on cm-1."]
  before: 'report(spin_gap(molecule("O2")), unit="kcal/mol")'
  study: 'report(spin_gap(molecule("O2")), unit="cm-1")'
- say: ["Formation Gibbs energy of NO at 1500 K", "same thing, kJ/mol"]
  before: 'report(formation_gibbs_energy(molecule("NO"), temperature=1500))'
  study: 'report(formation_gibbs_energy(molecule("NO"), temperature=1500), unit="kJ/mol")'
- say: ["Lattice constant of NaCl in bohr.", "Nanometres for the poster."]
  before: 'report(lattice_constant(crystal("NaCl")), unit="bohr")'
  study: 'report(lattice_constant(crystal("NaCl")), unit="nm")'
- say: ["Energies of water at 100, 105, 110 degrees", "report them in mHa"]
  before: 'report(energy(set_angle(molecule("water"), [100, 105, 110])))'
  study: 'report(energy(set_angle(molecule("water"), [100, 105, 110])), unit="mHa")'
- say: ["N-N dissociation enthalpy of hydrazine in kJ/mol.", "The old table I'm comparing with has kilocalories per mole."]
  before: 'report(bond_dissociation_enthalpy(molecule("hydrazine"), elements="N-N"), unit="kJ/mol")'
  study: 'report(bond_dissociation_enthalpy(molecule("hydrazine"), elements="N-N"), unit="kcal/mol")'
- say: ["Entropy of argon.", "Make that angstroms."]
  before: 'report(entropy(molecule("Ar")))'
- say: ["Dipole of formamide.", "Optimise it first."]
  before: 'report(dipole(molecule("formamide")))'
  study: 'report(dipole(relax(molecule("formamide"))))'
- say: ["Gap of optimised furan", "Skip the optimisation."]
  before: 'report(gap(relax(molecule("furan"))))'
  study: 'report(gap(molecule("furan")))'
- say: ["Ionisation energy of ammonia.", "Adiabatic, please."]
  before: 'report(ionisation_energy(molecule("ammonia")))'
  study: 'report(ionisation_energy(molecule("ammonia"), relax=True))'
- say: ["Adiabatic electron affinity of NO2", "vertical instead"]
  before: 'report(electron_affinity(molecule("NO2"), relax=True))'
  study: 'report(electron_affinity(molecule("NO2")))'
- say: ["Atomization energy of ethylene in kcal/mol.", "Use the relaxed geometry for that."]
  before: 'report(atomization_energy(molecule("ethylene")), unit="kcal/mol")'
  study: 'report(atomization_energy(molecule("ethylene"), relax=True), unit="kcal/mol")'
- say: ["Frequencies of water.xyz", "It's already at its minimum, don't move it."]
  before: 'report(frequencies(structure("water.xyz")))'
  study: 'report(frequencies(structure("water.xyz"), relax=False))'
- say: ["Adsorption energy of CO on Al(100).", "Keep all the atoms frozen for a quick estimate."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0)), "CO"))'
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0)), "CO", relax=False))'
- say: ["Dipole of ethanol.", "Relax it, but keep the geometry exactly as it is."]
  before: 'report(dipole(molecule("ethanol")))'
- say: ["Reaction energy, H2 plus F2 to HF", "with every species optimised"]
  before: 'report(reaction_energy(["H2", "F2"], ["HF"]))'
  study: 'report(reaction_energy(["H2", "F2"], ["HF"], relax=True))'
- say: ["Rigid scan of butane C-C-C-C at 0, 60, 180.", "Turn it into a relaxed scan."]
  before: 'report(energy(set_dihedral(molecule("butane"), [0, 60, 180], elements="C-C-C-C")))'
  study: 'report(energy(relax(set_dihedral(molecule("butane"), [0, 60, 180], elements="C-C-C-C"), hold=True)))'
- say: ["Relaxed scan of the H2S angle, 85, 92, 99.", "Too slow, make it rigid."]
  before: 'report(energy(relax(set_angle(molecule("H2S"), [85, 92, 99]), hold=True)))'
  study: 'report(energy(set_angle(molecule("H2S"), [85, 92, 99])))'
- say: ["Binding energy of the ammonia dimer, relaxed.", "Single points only this time."]
  before: 'report(binding_energy(molecule("ammonia dimer"), relax=True))'
  study: 'report(binding_energy(molecule("ammonia dimer")))'
- say: ["Vacancy energy in silicon", "unrelaxed value please"]
  before: 'report(vacancy_energy(crystal("Si")))'
  study: 'report(vacancy_energy(crystal("Si"), relax=False))'
- say: ["Unrelaxed surface energy of MgO(100).", "Now let the atoms move."]
  before: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0), relax=False))'
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0)))'
- say: ["Rank allene and propyne by energy.", "That's only fair if each is minimised beforehand."]
  before: 'report(ranked(energy(molecule(["allene", "propyne"]))))'
  study: 'report(ranked(energy(relax(molecule(["allene", "propyne"])))))'
- say: ["HOMO of formaldehyde", "Relax it in the first excited singlet state beforehand."]
  before: 'report(homo(molecule("formaldehyde")))'
- say: ["Spin gap of methylene.", "Let each state find its own geometry."]
  before: 'report(spin_gap(molecule("methylene")))'
  study: 'report(spin_gap(molecule("methylene"), relax=True))'
- say: ["Rotation barrier of methanol about C-O", "no relaxing along the way"]
  before: 'report(rotation_barrier(molecule("methanol"), elements="C-O"))'
  study: 'report(rotation_barrier(molecule("methanol"), elements="C-O", relax=False))'
- say: ["Work function of Cu(110).", "Relax the slab before measuring."]
  before: 'report(work_function(surface(crystal("Cu"), (1, 1, 0))))'
  study: ['report(work_function(surface(crystal("Cu"), (1, 1, 0)), relax=True))', 'report(work_function(relax(surface(crystal("Cu"), (1, 1, 0)))))']
- say: ["Charges on optimised urea with PBE", "use the stock geometry, as is"]
  before: 'method(functional="PBE"); report(atomic_charges(relax(molecule("urea"))))'
  study: 'method(functional="PBE"); report(atomic_charges(molecule("urea")))'
- say: ["LUMOs of SO2 and ozone.", "At their equilibrium structures, so optimise both."]
  before: 'report(lumo(molecule(["SO2", "ozone"])))'
  study: 'report(lumo(relax(molecule(["SO2", "ozone"]))))'
- say: ["Polarizability of CO2", "geom opt first pls"]
  before: 'report(polarizability(molecule("CO2")))'
  study: ['report(polarizability(relax(molecule("CO2"))))', 'report(polarizability(molecule("CO2"), relax=True))']
- say: ["Isomerization energy of cyclopropane to propene with optimized structures.", "Switch relaxation off."]
  before: 'report(reaction_energy(["cyclopropane"], ["propene"], relax=True))'
  study: 'report(reaction_energy(["cyclopropane"], ["propene"]))'
- say: ["Optimise methanol.", "Freeze some of the atoms."]
  before: 'report(relax(molecule("methanol")))'
- say: ["Optimise data/slab.xyz", "but hold the Mg atoms still"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: ["Relax ethanol with the oxygen fixed.", "Release it, everything may move."]
  before: 'report(relax(fix_atoms(molecule("ethanol"), element="O")))'
  study: 'report(relax(molecule("ethanol")))'
- say: ["Zero-point energy of water.xyz without relaxing.", "Better to optimise after all."]
  before: 'report(zero_point_energy(structure("water.xyz"), relax=False))'
  study: 'report(zero_point_energy(structure("water.xyz")))'
- say: ["Energy of protonated water", "after letting it settle"]
  before: 'report(energy(protonate(molecule("water"))))'
  study: 'report(energy(relax(protonate(molecule("water")))))'
- say: ["NEB from vinyl alcohol to acetaldehyde.", "Leave the endpoints unoptimised."]
  before: 'report(neb(molecule("vinyl alcohol"), molecule("acetaldehyde")))'
  study: 'report(neb(molecule("vinyl alcohol"), molecule("acetaldehyde"), relax=False))'
- say: ["Binding energy for \"my dimer.xyz\"", "I drew that by eye, so it had better be optimised, monomers too."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'report(binding_energy(structure("my dimer.xyz"), relax=True))'
- say: ["Cost of substituting Ge into silicon.", "What if nothing is allowed to relax?"]
  before: 'report(substitution_energy(crystal("Si"), "Ge"))'
  study: 'report(substitution_energy(crystal("Si"), "Ge", relax=False))'
- say: ["Gap of benzene.", "Pre-optimise it with AM1."]
  before: 'report(gap(molecule("benzene")))'
- say: ["Adsorption energy of CO on top of Cu(111).", "Try the bridge site."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "CO", site="bridge"))'
- say: ["Work function of Al(111)", "and now the (110) face instead"]
  before: 'report(work_function(surface(crystal("Al"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal("Al"), (1, 1, 0))))'
- say: ["Energy of a four-layer Pt(100) slab.", "Thicken it to six."]
  before: 'report(energy(surface(crystal("Pt"), (1, 0, 0), layers=4)))'
  study: 'report(energy(surface(crystal("Pt"), (1, 0, 0), layers=6)))'
- say: ["H adsorption on Pd(111), fcc site", "same on platinum"]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "H", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "H", site="fcc"))'
- say: ["Relax a five-layer Ag(100) slab.", "Pin the bottom two layers."]
  before: 'report(relax(surface(crystal("Ag"), (1, 0, 0), layers=5)))'
  study: ['report(relax(surface(crystal("Ag"), (1, 0, 0), layers=5, fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Ag"), (1, 0, 0), layers=5), layers=2)))']
- say: ["O on Al(111) at the fcc site, adsorption energy.", "Go through all the distinct sites."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "O", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "O", site="all"))'
- say: ["Au(111) work function", "use 20 Å of vacuum"]
  before: 'report(work_function(surface(crystal("Au"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal("Au"), (1, 1, 1), vacuum=20)))'
- say: ["CO adsorption on Pt(111), top site.", "Move it to another site."]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site="top"))'
- say: ["Adsorption of CO on a 2x2x3 Cu(100) slab.", "Coverage is too high, go to 3x3 with the same thickness."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), size=(2, 2, 3)), "CO"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), size=(3, 3, 3)), "CO"))'
- say: ["How strongly does CO bind on Pd(100), carbon down?", "Flip it so the oxygen faces the metal."]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0)), "CO", down="C"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0)), "CO", down="O"))'
- say: ["Water on MgO(100), adsorption energy", "ammonia as the adsorbate instead"]
  before: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0)), "water"))'
  study: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0)), "ammonia"))'
- say: ["N atom in the fcc hollow of Cu(111): adsorption energy.", "Compare with hcp, both in one table."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "N", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "N", site=["fcc", "hcp"]))'
- say: ["Surface energy of Ag(111).", "Do the open (110) rather than the close-packed one."]
  before: 'report(surface_energy(crystal("Ag"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Ag"), miller=(1, 1, 0)))'
- say: ["Energy of Al(100) with an H on top at 1.6 Å", "lift it to 2.0"]
  before: 'report(energy(add_adsorbate(surface(crystal("Al"), (1, 0, 0)), "H", site="top", height=1.6)))'
  study: 'report(energy(add_adsorbate(surface(crystal("Al"), (1, 0, 0)), "H", site="top", height=2.0)))'
- say: ["Adsorption energy of H on Cu(100).", "Put it in the fourfold hollow."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "H"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "H", site="hollow"))'
- say: ["Relax a three-layer Al(100) slab.", "Fix the bottom five layers."]
  before: 'report(relax(surface(crystal("Al"), (1, 0, 0), layers=3)))'
- say: ["O atom adsorption on Ag(111)", "reference it to half an O2"]
  before: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1)), "O"))'
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1)), "O", half_molecule=True))'
- say: ["Work function of Na(110) with 4 layers.", "Is that converged? Run 4, 6 and 8."]
  before: 'report(work_function(surface(crystal("Na"), (1, 1, 0), layers=4)))'
  study: 'report(work_function(surface(crystal("Na"), (1, 1, 0), layers=[4, 6, 8])))'
- say: ["Benzene adsorption energy on Au(111).", "Lay the ring flat."]
  before: 'report(adsorption_energy(surface(crystal("Au"), (1, 1, 1)), "benzene"))'
  study: 'report(adsorption_energy(surface(crystal("Au"), (1, 1, 1)), "benzene", down="flat"))'
- say: ["Optimise CO on the bridge site of Pt(100)", "atop, please"]
  before: 'report(relax(add_adsorbate(surface(crystal("Pt"), (1, 0, 0)), "CO", site="bridge")))'
  study: 'report(relax(add_adsorbate(surface(crystal("Pt"), (1, 0, 0)), "CO", site="top")))'
- say: ["Relax Cu(111), four layers, bottom two fixed.", "Only the very bottom one should be frozen."]
  before: 'report(relax(surface(crystal("Cu"), (1, 1, 1), layers=4, fixed_layers=2)))'
  study: 'report(relax(surface(crystal("Cu"), (1, 1, 1), layers=4, fixed_layers=1)))'
- say: ["H on Al(111), fcc, adsorption energy", "Change to the (100) face and the bridge site."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "H", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0)), "H", site="bridge"))'
- say: ["DOS of the MgO(100) slab.", "Cut it from NaCl instead."]
  before: 'report(density_of_states(surface(crystal("MgO"), (1, 0, 0))))'
  study: 'report(density_of_states(surface(crystal("NaCl"), (1, 0, 0))))'
- say: ["Adsorption energy of water on Al(111).", "Redo it with B3LYP."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "water"))'
- say: ["Work function of Pt(111).", "What does it become with an oxygen atom in the fcc hollow?"]
  before: 'report(work_function(surface(crystal("Pt"), (1, 1, 1))))'
  study: 'report(work_function(add_adsorbate(surface(crystal("Pt"), (1, 1, 1)), "O", site="fcc")))'
- say: ["energy of Pd(111) slab", "6x6x1 kpoints"]
  before: 'report(energy(surface(crystal("Pd"), (1, 1, 1))))'
  study: 'method(kpoints=(6, 6, 1)); report(energy(surface(crystal("Pd"), (1, 1, 1))))'
- say: ["Surface energy of Au(100) from five layers.", "Add two more layers."]
  before: 'report(surface_energy(crystal("Au"), miller=(1, 0, 0), layers=5))'
  study: 'report(surface_energy(crystal("Au"), miller=(1, 0, 0), layers=7))'
- say: ["Cl on Ag(111) in the hcp hollow, adsorption energy in eV.", "The other threefold hollow now."]
  before: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1)), "Cl", site="hcp"), unit="eV")'
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1)), "Cl", site="fcc"), unit="eV")'
- say: ["Energy of Al(110) with 10 Å vacuum", "double the vacuum"]
  before: 'report(energy(surface(crystal("Al"), (1, 1, 0), vacuum=10)))'
  study: 'report(energy(surface(crystal("Al"), (1, 1, 0), vacuum=20)))'
- say: ["Density of states of bulk copper.", "I want it for the (111) surface, not the bulk."]
  before: 'report(density_of_states(crystal("Cu")))'
  study: 'report(density_of_states(surface(crystal("Cu"), (1, 1, 1))))'
- say: ["CO adsorption on Au(100), all sites.", "Top alone is enough."]
  before: 'report(adsorption_energy(surface(crystal("Au"), (1, 0, 0)), "CO", site="all"))'
  study: 'report(adsorption_energy(surface(crystal("Au"), (1, 0, 0)), "CO", site="top"))'
- say: ["Work function of Cu(100)", "Use the (000) face."]
  before: 'report(work_function(surface(crystal("Cu"), (1, 0, 0))))'
- say: ["Dipole of water.", "Again with BLYP."]
  before: 'report(dipole(molecule("water")))'
  study: 'method(functional="BLYP"); report(dipole(molecule("water")))'
- say: ["Gap of pyridine with LDA", "finer grid, 0.3"]
  before: 'method(functional="LDA"); report(gap(molecule("pyridine")))'
  study: 'method(functional="LDA", hgrid=0.3); report(gap(molecule("pyridine")))'
- say: ["Optimise glycine.", "Surround it with implicit water."]
  before: 'report(relax(molecule("glycine")))'
  study: 'method(solvent="water"); report(relax(molecule("glycine")))'
- say: ["HOMO of phenol in ethanol solvent", "back to the gas phase"]
  before: 'method(solvent="ethanol"); report(homo(molecule("phenol")))'
  study: ['report(homo(molecule("phenol")))', 'method(solvent="none"); report(homo(molecule("phenol")))']
- say: ["Frequencies of ammonia.", "Now fully deuterated."]
  before: 'report(frequencies(molecule("ammonia")))'
  study: 'report(frequencies(set_isotope(molecule("ammonia"), "D", every=True)))'
- say: ["Geometry of NO, relaxed", "what about the cation"]
  before: 'report(relax(molecule("NO")))'
  study: 'report(relax(molecule("NO", charge=1)))'
- say: ["Dipoles of acetone, water and HCN.", "Sort them, highest first."]
  before: 'report(dipole(molecule(["acetone", "water", "HCN"])))'
  study: 'report(ranked(dipole(molecule(["acetone", "water", "HCN"])), descending=True))'
- say: ["Energy of benzene.", "Use the def2-TZVP basis."]
  before: 'report(energy(molecule("benzene")))'
- say: ["Gaps of ethylene, butadiene, benzene.", "Take the smallest and redo it at hgrid 0.3."]
  before: 'report(gap(molecule(["ethylene", "butadiene", "benzene"])))'
  study: 'report(gap(lowest(gap(molecule(["ethylene", "butadiene", "benzene"]))), hgrid=0.3))'
- say: ["NEB HNC to HCN", "more images, nine"]
  before: 'report(neb(molecule("HNC"), molecule("HCN")))'
  study: 'report(neb(molecule("HNC"), molecule("HCN"), images=9))'
- say: ["ΔG of CO and H2 forming methanol at 500 K.", "Raise the pressure to 80 bar."]
  before: 'report(reaction_gibbs_energy(["CO", "H2"], ["methanol"], temperature=500))'
  study: 'report(reaction_gibbs_energy(["CO", "H2"], ["methanol"], temperature=500, pressure=80))'
- say: ["MD of methane for 50 fs.", "Run twice as long."]
  before: 'report(molecular_dynamics(molecule("methane"), duration=50))'
  study: 'report(molecular_dynamics(molecule("methane"), duration=100))'
- say: ["Vacancy energy of aluminium", "in a 2x2x2 supercell"]
  before: 'report(vacancy_energy(crystal("Al")))'
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: ["Energy of bulk sodium.", "The SCF wobbles; smear by 0.01 Ha and allow 200 iterations."]
  before: 'report(energy(crystal("Na")))'
  study: 'method(smearing=0.01, itermax=200); report(energy(crystal("Na")))'
- say: ["Relax the MgO cell.", "Now under 50 GPa."]
  before: 'report(relax_cell(crystal("MgO")))'
  study: 'report(relax_cell(crystal("MgO"), external_pressure=50))'
- say: ["Lattice constant of Si with PBE.", "Turn on D3."]
  before: 'method(functional="PBE"); report(lattice_constant(crystal("Si")))'
- say: ["IR spectrum of formic acid", "sharper peaks, width 10"]
  before: 'report(ir_spectrum(molecule("formic acid")))'
  study: 'report(ir_spectrum(molecule("formic acid"), line_width=10))'
- say: ["Energies of Cl2 at 1.8, 1.9, 2.0, 2.1, 2.2 Å.", "Fit those and tell me where the minimum is."]
  before: 'report(energy(set_distance(molecule("Cl2"), [1.8, 1.9, 2.0, 2.1, 2.2])))'
  study: 'report(equilibrium_distance(energy(set_distance(molecule("Cl2"), [1.8, 1.9, 2.0, 2.1, 2.2]))))'
- say: ["Ionisation energies of benzene, water, ammonia", "only show the ones under 11 eV"]
  before: 'report(ionisation_energy(molecule(["benzene", "water", "ammonia"])))'
  study: 'report(within(ionisation_energy(molecule(["benzene", "water", "ammonia"])), below="11 eV"))'
- say: ["Electron affinity of the F atom.", "It's an anion, so enlarge crmult to 9."]
  before: 'report(electron_affinity(molecule("F")))'
  study: 'method(crmult=9); report(electron_affinity(molecule("F")))'
- say: ["Conformer ranking for pentane.", "Populations at 150 K, and keep just three."]
  before: 'report(conformer_ranking(molecule("pentane")))'
  study: 'report(conformer_ranking(molecule("pentane"), count=3, temperature=150))'
- say: ["Optimise hydrazine", "tighter: forces below 0.0001 Ha/bohr"]
  before: 'report(relax(molecule("hydrazine")))'
  study: 'method(force_tolerance=0.0001); report(relax(molecule("hydrazine")))'
- say: ["Atomization energy of O2 with RPBE in eV.", "Repeat the whole thing for F2."]
  before: 'method(functional="RPBE"); report(atomization_energy(molecule("O2")), unit="eV")'
  study: 'method(functional="RPBE"); report(atomization_energy(molecule("F2")), unit="eV")'
- say: ["Heat capacity of N2 at 400 K", "Change the temperature."]
  before: 'report(heat_capacity(molecule("N2"), temperature=400))'
- say: ["The two most polar of HF, HCl, HBr and CO.", "Make it three."]
  before: 'report(best(dipole(molecule(["HF", "HCl", "HBr", "CO"])), count=2, descending=True))'
  study: 'report(best(dipole(molecule(["HF", "HCl", "HBr", "CO"])), count=3, descending=True))'
- say: ["Band structure of Ge.", "Follow the path GXWKGL with 80 points."]
  before: 'report(band_structure(crystal("Ge")))'
  study: 'report(band_structure(crystal("Ge"), path="GXWKGL", points=80))'
- say: ["Ionisation energy of the H atom", "subtract the exact 13.606 eV from it"]
  before: 'report(ionisation_energy(molecule("H")))'
  study: 'report(ionisation_energy(molecule("H")) - quantity(13.606, "eV"))'
- say: ["Partial charges of pyridine.", "Protonate it and look again."]
  before: 'report(atomic_charges(molecule("pyridine")))'
  study: 'report(atomic_charges(protonate(molecule("pyridine"))))'
- say: ["Energy of CO2 with OLYP at hgrid 0.35", "leave the grid at its default after all"]
  before: 'method(functional="OLYP", hgrid=0.35); report(energy(molecule("CO2")))'
  study: 'method(functional="OLYP"); report(energy(molecule("CO2")))'
- say: ["Optimise methane.", "Now do the same for ferrocenium hexacyanoferrate."]
  before: 'report(relax(molecule("methane")))'
- say: ["Entropies of Ne, Ar, N2 and CO.", "The noble gases can be left off."]
  before: 'report(entropy(molecule(["Ne", "Ar", "N2", "CO"])))'
  study: 'report(entropy(molecule(["N2", "CO"])))'
- say: ["Spin gaps for O2, NH and methylene", "NH was only a curiosity, delete it"]
  before: 'report(spin_gap(molecule(["O2", "NH", "methylene"])))'
  study: 'report(spin_gap(molecule(["O2", "methylene"])))'
- say: ["Energy of Ge strained by -2, -1, 0, 1, 2 %.", "Cut the compressed ones."]
  before: 'report(energy(strained(crystal("Ge"), strain=[-2, -1, 0, 1, 2])))'
  study: 'report(energy(strained(crystal("Ge"), strain=[0, 1, 2])))'
- say: ["Dipoles and polarizabilities of CO, HCl and water.", "Take water off both lists."]
  before: 'report(dipole(molecule(["CO", "HCl", "water"]))); report(polarizability(molecule(["CO", "HCl", "water"])))'
  study: 'report(dipole(molecule(["CO", "HCl"]))); report(polarizability(molecule(["CO", "HCl"])))'
- say: ["Cell edge of Pd in LDA, PBE, PBEsol, AM05", "we won't be reporting AM05"]
  before: 'method(functional=["LDA", "PBE", "PBEsol", "AM05"]); report(lattice_constant(crystal("Pd")))'
  study: 'method(functional=["LDA", "PBE", "PBEsol"]); report(lattice_constant(crystal("Pd")))'
- say: ["H, S and Cp of ammonia.", "Cross out the entropy."]
  before: 'report(enthalpy(molecule("ammonia"))); report(entropy(molecule("ammonia"))); report(heat_capacity(molecule("ammonia")))'
  study: 'report(enthalpy(molecule("ammonia"))); report(heat_capacity(molecule("ammonia")))'
- say: ["Optimise methanol, ethanol and propanol", "propanol no longer required, thx"]
  before: 'report(relax(molecule(["methanol", "ethanol", "propanol"])))'
  study: 'report(relax(molecule(["methanol", "ethanol"])))'
- say: ["Frequencies of HF and HCl.", "Get rid of the third one."]
  before: 'report(frequencies(molecule(["HF", "HCl"])))'
- say: ["Rotation barrier of ethane", "It'd be nice to see disilane beside it."]
  before: 'report(rotation_barrier(molecule("ethane")))'
  study: 'report(rotation_barrier(molecule(["ethane", "disilane"])))'
- say: ["Work function of Cu(111).", "Widen this to cover silver and gold also."]
  before: 'report(work_function(surface(crystal("Cu"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal(["Cu", "Ag", "Au"]), (1, 1, 1))))'
- say: ["Adsorption energy of CO on Pd(111)", "NO as a second adsorbate"]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "CO"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), ["CO", "NO"]))'
- say: ["Water energy for crmult 5 and 6.", "Carry on to 7 and 8."]
  before: 'method(crmult=[5, 6]); report(energy(molecule("water")))'
  study: 'method(crmult=[5, 6, 7, 8]); report(energy(molecule("water")))'
- say: ["Ionisation energy and dipole of ammonia", "Have phosphine done along with it."]
  before: 'report(ionisation_energy(molecule("ammonia"))); report(dipole(molecule("ammonia")))'
  study: 'report(ionisation_energy(molecule(["ammonia", "phosphine"]))); report(dipole(molecule(["ammonia", "phosphine"])))'
- say: ["Relaxed H2O2 torsion scan at 60 and 120.", "180 is missing."]
  before: 'report(energy(relax(set_dihedral(molecule("H2O2"), [60, 120]), hold=True)))'
  study: 'report(energy(relax(set_dihedral(molecule("H2O2"), [60, 120, 180]), hold=True)))'
- say: ["Lowest LUMO of acetone and formaldehyde?", "Let acrolein compete too."]
  before: 'report(lowest(lumo(molecule(["acetone", "formaldehyde"]))))'
  study: 'report(lowest(lumo(molecule(["acetone", "formaldehyde", "acrolein"]))))'
- say: ["Lattice constant of MgO in LDA and PBE.", "A third column with SCAN, please."]
  before: 'method(functional=["LDA", "PBE"]); report(lattice_constant(crystal("MgO")))'
- say: ["ΔG for ethanol dehydrating to ethylene and water at 600 K.", "How much of that is enthalpy? List it too."]
  before: 'report(reaction_gibbs_energy(["ethanol"], ["ethylene", "water"], temperature=600))'
  study: 'report(reaction_gibbs_energy(["ethanol"], ["ethylene", "water"], temperature=600)); report(reaction_enthalpy(["ethanol"], ["ethylene", "water"], temperature=600))'
- say: ["Polarizability of benzene", "oh and the ionisation energy"]
  before: 'report(polarizability(molecule("benzene")))'
  study: 'report(polarizability(molecule("benzene"))); report(ionisation_energy(molecule("benzene")))'
- say: ["Band gap of LiF crystal.", "A plot of the bands to go with it?"]
  before: 'report(band_gap(crystal("LiF")))'
  study: 'report(band_gap(crystal("LiF"))); report(band_structure(crystal("LiF")))'
- say: ["Fragment charges of \"my dimer.xyz\"", "Besides these I need the total dipole."]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: 'report(fragment_charges(structure("my dimer.xyz"))); report(dipole(structure("my dimer.xyz")))'
- say: ["Atomisation energy of H2.", "I'll need the ZPE separately to correct it, so add that."]
  before: 'report(atomization_energy(molecule("H2")))'
  study: 'report(atomization_energy(molecule("H2"))); report(zero_point_energy(molecule("H2")))'
- say: ["Surface energy of Al(111)", "work function of that face too"]
  before: 'report(surface_energy(crystal("Al"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Al"), miller=(1, 1, 1))); report(work_function(surface(crystal("Al"), (1, 1, 1))))'
- say: ["LUMO of BF3.", "Pair it with the electron affinity."]
  before: 'report(lumo(molecule("BF3")))'
  study: 'report(lumo(molecule("BF3"))); report(electron_affinity(molecule("BF3")))'
- say: ["Spin density of the methyl radical.", "Hyperfine couplings as well."]
  before: 'report(density_cube(molecule("methyl"), spin_density=True))'
- say: ["Atomization energy of CO2", "Upgrade that to the enthalpy of atomization."]
  before: 'report(atomization_energy(molecule("CO2")))'
  study: 'report(atomization_enthalpy(molecule("CO2")))'
- say: ["Atomic charges of ozone.", "Charges won't answer my question. Bond orders between atoms will."]
  before: 'report(atomic_charges(molecule("ozone")))'
  study: 'report(bond_orders(molecule("ozone"), by="atom"))'
- say: ["Energy of phosphine", "cancel that, I want how hard it is to invert"]
  before: 'report(energy(molecule("phosphine")))'
  study: 'report(inversion_barrier(molecule("phosphine")))'
- say: ["Gibbs energy of methanol at 450 K.", "Of formation, I should have said."]
  before: 'report(gibbs_energy(molecule("methanol"), temperature=450))'
  study: 'report(formation_gibbs_energy(molecule("methanol"), temperature=450))'
- say: ["Dipole and gap of furan.", "Keep the dipole but trade the gap for the ionisation energy."]
  before: 'report(dipole(molecule("furan"))); report(gap(molecule("furan")))'
  study: 'report(dipole(molecule("furan"))); report(ionisation_energy(molecule("furan")))'
- say: ["LUMO energy of acetone", "the picture of it, not the number"]
  before: 'report(lumo(molecule("acetone")))'
  study: 'report(orbital_cube(molecule("acetone"), orbital="LUMO"))'
- say: ["Lattice constant of diamond.", "Actually it's the bulk modulus that I need."]
  before: 'report(lattice_constant(crystal("diamond")))'
  study: 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))'
- say: ["Heat capacity of ethanol vapour.", "Boiling point instead."]
  before: 'report(heat_capacity(molecule("ethanol")))'
- say: ["NEB from propyne to allene.", "Start and end are the wrong way round."]
  before: 'report(neb(molecule("propyne"), molecule("allene")))'
  study: 'report(neb(molecule("allene"), molecule("propyne")))'
- say: ["Energy of water bent to 140 degrees", "104, transposed the digits"]
  before: 'report(energy(set_angle(molecule("water"), 140)))'
  study: 'report(energy(set_angle(molecule("water"), 104)))'
- say: ["Entropy of methane at 25 K.", "Celsius! 25 Celsius."]
  before: 'report(entropy(molecule("methane"), temperature=25))'
  study: 'report(entropy(molecule("methane"), temperature=298.15))'
- say: ["HOMO of pyridine with revPBE.", "I confused the two names, it's RPBE that we use."]
  before: 'method(functional="revPBE"); report(homo(molecule("pyridine")))'
  study: 'method(functional="RPBE"); report(homo(molecule("pyridine")))'
- say: ["Optimise NO2", "N2O, sorry, laughing gas"]
  before: 'report(relax(molecule("NO2")))'
  study: 'report(relax(molecule("N2O")))'
- say: ["Energy of crystalline NaCl.", "No no, a single gas-phase molecule of it."]
  before: 'report(energy(crystal("NaCl")))'
  study: 'report(energy(molecule("NaCl")))'
- say: ["Substitution energy of P in silicon.", "The dopant ought to be boron; I copied the wrong line."]
  before: 'report(substitution_energy(crystal("Si"), "P"))'
  study: 'report(substitution_energy(crystal("Si"), "B"))'
- say: ["C-C dissociation energy of ethane.", "Sorry, the C-O bond."]
  before: 'report(bond_dissociation_energy(molecule("ethane"), elements="C-C"))'
- say: ["Vacancy energy of Cu.", "What's that in kJ/mol?"]
  before: 'report(vacancy_energy(crystal("Cu")))'
  study: 'report(vacancy_energy(crystal("Cu")), unit="kJ/mol")'
- say: ["Orbital energies of N2 in hartree", "our photoelectron data are in eV, match that"]
  before: 'report(orbital_energies(molecule("N2")), unit="Ha")'
  study: 'report(orbital_energies(molecule("N2")), unit="eV")'
- say: ["Acidity of HBr in the gas phase.", "Units: kcal/mol."]
  before: 'report(gas_phase_acidity(molecule("HBr")))'
  study: 'report(gas_phase_acidity(molecule("HBr")), unit="kcal/mol")'
- say: ["Band gap of GaAs in eV", "mev"]
  before: 'report(band_gap(crystal("GaAs")), unit="eV")'
  study: 'report(band_gap(crystal("GaAs")), unit="meV")'
- say: ["Butane conformer ranking.", "Relative energies in kJ/mol would suit me."]
  before: 'report(conformer_ranking(molecule("butane")))'
  study: 'report(conformer_ranking(molecule("butane")), unit="kJ/mol")'
- say: ["Optimised geometry of water.", "Lengths in bohr, for my own code."]
  before: 'report(relax(molecule("water")))'
  study: ['report(relax(molecule("water")), unit="bohr")', 'report(relax(molecule("water")), length_unit="bohr")']
- say: ["Reaction energy of ozone decomposing to O2, in eV.", "kcal/mol, and relax the molecules."]
  before: 'report(reaction_energy(["ozone"], ["O2"]), unit="eV")'
  study: 'report(reaction_energy(["ozone"], ["O2"], relax=True), unit="kcal/mol")'
- say: ["Gap of CO", "in kilograms per litre"]
  before: 'report(gap(molecule("CO")))'
- say: ["Ionization energy of ethylene, adiabatic.", "The nuclei don't have time to move in my experiment, so freeze them."]
  before: 'report(ionisation_energy(molecule("ethylene"), relax=True))'
  study: 'report(ionisation_energy(molecule("ethylene")))'
- say: ["ESP cube of methanol", "on a minimised structure would be better"]
  before: 'report(potential_cube(molecule("methanol")))'
  study: 'report(potential_cube(relax(molecule("methanol"))))'
- say: ["Unrelaxed adsorption energy of H on Ag(100).", "Enable relaxation now."]
  before: 'report(adsorption_energy(surface(crystal("Ag"), (1, 0, 0)), "H", relax=False))'
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1, 0, 0)), "H"))'
- say: ["Vertical EA of SO2", "let the anion relax"]
  before: 'report(electron_affinity(molecule("SO2")))'
  study: 'report(electron_affinity(molecule("SO2"), relax=True))'
- say: ["Dipoles of relaxed HCN and HNC.", "I'm in a hurry, no geometry steps."]
  before: 'report(dipole(relax(molecule(["HCN", "HNC"]))))'
  study: 'report(dipole(molecule(["HCN", "HNC"])))'
- say: ["Energy profile ethyne, ethylene, ethane with H2 as reference.", "Optimise each stage."]
  before: 'report(energy_profile(["ethyne", "ethylene", "ethane"], references=["H2"]))'
  study: 'report(energy_profile(["ethyne", "ethylene", "ethane"], relax=True, references=["H2"]))'
- say: ["IR intensities for water.xyz.", "Take the file's coordinates as they stand."]
  before: 'report(ir_intensities(structure("water.xyz")))'
  study: 'report(ir_intensities(structure("water.xyz"), relax=False))'
- say: ["Relax ammonia.", "Hold the oxygen still."]
  before: 'report(relax(molecule("ammonia")))'
- say: ["OH adsorption on Pt(111), top.", "Shift it over so it straddles two atoms."]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "OH", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "OH", site="bridge"))'
- say: ["Relax MgO(100), three layers", "make it the 110 cut"]
  before: 'report(relax(surface(crystal("MgO"), (1, 0, 0), layers=3)))'
  study: 'report(relax(surface(crystal("MgO"), (1, 1, 0), layers=3)))'
- say: ["Adsorption energy of O on Pd(100), hollow site.", "Use a slab of five layers with the lowest two fixed."]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0)), "O", site="hollow"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0), layers=5, fixed_layers=2), "O", site="hollow"))'
- say: ["Water adsorption on NaCl(100)", "start it 2.5 Å above the surface"]
  before: 'report(adsorption_energy(surface(crystal("NaCl"), (1, 0, 0)), "water"))'
  study: 'report(adsorption_energy(surface(crystal("NaCl"), (1, 0, 0)), "water", height=2.5))'
- say: ["Work function of a 1x1x8 Al(100) slab.", "Copper in place of aluminium, same slab otherwise."]
  before: 'report(work_function(surface(crystal("Al"), (1, 0, 0), size=(1, 1, 8))))'
  study: 'report(work_function(surface(crystal("Cu"), (1, 0, 0), size=(1, 1, 8))))'
- say: ["H on Au(111) at top and fcc, adsorption energies.", "Replace top by hcp."]
  before: 'report(adsorption_energy(surface(crystal("Au"), (1, 1, 1)), "H", site=["top", "fcc"]))'
  study: 'report(adsorption_energy(surface(crystal("Au"), (1, 1, 1)), "H", site=["hcp", "fcc"]))'
- say: ["Energy of Cu(110) with 7 layers", "a thinner one, 5, is plenty"]
  before: 'report(energy(surface(crystal("Cu"), (1, 1, 0), layers=7)))'
  study: 'report(energy(surface(crystal("Cu"), (1, 1, 0), layers=5)))'
- say: ["CO adsorption on Ag(111).", "Point its nitrogen at the surface."]
  before: 'report(adsorption_energy(surface(crystal("Ag"), (1, 1, 1)), "CO"))'
- say: ["dipole of acetone", "now in water, implicit"]
  before: 'report(dipole(molecule("acetone")))'
  study: 'method(solvent="water"); report(dipole(molecule("acetone")))'
- say: ["gap of furan", "same thing surrounded by continuum ethanol"]
  before: 'report(gap(molecule("furan")))'
  study: 'method(solvent="ethanol"); report(gap(molecule("furan")))'
- say: ["HOMO of phenol", "redo that in water"]
  before: 'report(homo(molecule("phenol")))'
  study: 'method(solvent="water"); report(homo(molecule("phenol")))'
- say: ["energy of glycine", "put it into water as a solvent this time"]
  before: 'report(energy(molecule("glycine")))'
  study: 'method(solvent="water"); report(energy(molecule("glycine")))'
- say: ["Dipole of HCN", "what about in ethanol?"]
  before: 'report(dipole(molecule("HCN")))'
  study: 'method(solvent="ethanol"); report(dipole(molecule("HCN")))'
- say: ["ionisation energy of ammonia", "and immersed in water, continuum model"]
  before: 'report(ionisation_energy(molecule("ammonia")))'
  study: 'method(solvent="water"); report(ionisation_energy(molecule("ammonia")))'
- say: ["LUMO of formaldehyde", "again within mesitylene"]
  before: 'report(lumo(molecule("formaldehyde")))'
  study: 'method(solvent="mesitylene"); report(lumo(molecule("formaldehyde")))'
- say: ["forces on urea", "with water around it, as an implicit solvent"]
  before: 'report(forces(molecule("urea")))'
  study: 'method(solvent="water"); report(forces(molecule("urea")))'
- say: ["electron affinity of NO2", "how does that change in water"]
  before: 'report(electron_affinity(molecule("NO2")))'
  study: 'method(solvent="water"); report(electron_affinity(molecule("NO2")))'
- say: ["energy of methanol", "now dissolved in water please"]
  before: 'report(energy(molecule("methanol")))'
  study: 'method(solvent="water"); report(energy(molecule("methanol")))'
- say: ["polarisability of CO", "in ethanol solution now"]
  before: 'report(polarizability(molecule("CO")))'
  study: 'method(solvent="ethanol"); report(polarizability(molecule("CO")))'
- say: ["gap of pyridine", "and now in water as continuum solvent"]
  before: 'report(gap(molecule("pyridine")))'
  study: 'method(solvent="water"); report(gap(molecule("pyridine")))'
