# Model-written and model-labelled. A request with no study should be asked about.
- say: ["dipole of water", "tack on H2S"]
  before: 'report(dipole("water"))'
  study: 'report(dipole(["water","H2S"]))'
- say: ["gap of benzene", "can pyridine join? same table please"]
  before: 'report(gap("benzene"))'
  study: 'report(gap(["benzene","pyridine"]))'
- say: ["HOMO of furan", "put the LUMO next to it"]
  before: 'report(homo("furan"))'
  study: 'report(homo("furan"),lumo("furan"))'
- say: ["PBE dipole of CO", "In addition BLYP, the referee insists"]
  before: 'method(functional="PBE"); report(dipole("CO"))'
  study: 'method(functional=["PBE","BLYP"]); report(dipole("CO"))'
- say: ["entropy of N2 at 300 and 500 K", "fill in 400"]
  before: 'report(entropy("N2",temperature=[300,500]))'
  study: 'report(entropy("N2",temperature=[300,400,500]))'
- say: ["energy of H2 at 0.6, 0.7, 0.8 angstrom", "carry on to 1.0 in the same steps"]
  before: 'report(energy(set_distance("H2",[0.6,0.7,0.8])))'
  study: 'report(energy(set_distance("H2",[0.6,0.7,0.8,0.9,1.0])))'
- say: ["IP of ammonia", "sorry, phosphine, I was reading the wrong row"]
  before: 'report(ionisation_energy("ammonia"))'
  study: 'report(ionisation_energy("phosphine"))'
- say: ["band gap of Si", "suppose it were germanium"]
  before: 'report(band_gap(crystal("Si")))'
  study: 'report(band_gap(crystal("Ge")))'
- say: ["LDA energy of methane", "I'd rather have PBE0"]
  before: 'method(functional="LDA"); report(energy("methane"))'
  study: 'method(functional="PBE0"); report(energy("methane"))'
- say: ["dipoles of HF, HCl and HBr", "scratch HBr"]
  before: 'report(dipole(["HF","HCl","HBr"]))'
  study: 'report(dipole(["HF","HCl"]))'
- say: ["gap and dipole of acetone", "I already have the dipole"]
  before: 'report(gap("acetone"),dipole("acetone"))'
  study: 'report(gap("acetone"))'
- say: ["IP of Ne, Ar and He", "helium was only a curiosity"]
  before: 'report(ionisation_energy(["Ne","Ar","He"]))'
  study: 'report(ionisation_energy(["Ne","Ar"]))'
- say: ["atomization energy of methane", "my boss only thinks in kcal/mol"]
  before: 'report(atomization_energy("methane"))'
  study: 'report(atomization_energy("methane"),unit="kcal/mol")'
- say: ["solvation energy of acetone in water", "the experiment was actually run in ethanol"]
  before: 'method(solvent="water"); report(solvation_energy("acetone"))'
  study: 'method(solvent="ethanol"); report(solvation_energy("acetone"))'
- say: ["energy of O2", "force it to be a singlet"]
  before: 'report(energy("O2"))'
  study: 'report(energy(molecule("O2",multiplicity=1)))'
- say: ["optimize ammonia", "now stick a proton on it"]
  before: 'report(relax("ammonia"))'
  study: ['report(relax(protonate("ammonia")))', 'report(relax(protonate(relax("ammonia"))))']
- say: ["frequencies of methane", "deuterate it fully"]
  before: 'report(frequencies("methane"))'
  study: 'report(frequencies(set_isotope("methane","D",every=True)))'
- say: ["band gap of diamond", "squeeze the cell by 2%"]
  before: 'report(band_gap(crystal("diamond")))'
  study: 'report(band_gap(strained(crystal("diamond"),-2)))'
- say: ["dipole of methanol", "try the other one"]
  before: 'report(dipole("methanol"))'
- say: ["frequencies of CO2", "Raman activities as well please"]
  before: 'report(frequencies("CO2"))'
- say: ["proton affinity of ammonia", "methylamine deserves a row too"]
  before: 'report(proton_affinity("ammonia"))'
  study: 'report(proton_affinity(["ammonia","methylamine"]))'
- say: ["lattice constant of Al", "throw copper in while you're at it"]
  before: 'report(lattice_constant(crystal("Al")))'
  study: 'report(lattice_constant(crystal(["Al","Cu"])))'
- say: ["CO adsorption energy on Al(100) top site", "let's not neglect the bridge site"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0)),"CO",site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0)),"CO",site=["top","bridge"]))'
- say: ["IP of ozone", "pair that with its electron affinity"]
  before: 'report(ionisation_energy("ozone"))'
  study: 'report(ionisation_energy("ozone"),electron_affinity("ozone"))'
- say: ["polarizability of argon", "Neon, too, for the trend."]
  before: 'report(polarizability("Ar"))'
  study: 'report(polarizability(["Ar","Ne"]))'
- say: ["ZPE of ethane", "typo - ethene"]
  before: 'report(zero_point_energy("ethane"))'
  study: 'report(zero_point_energy("ethene"))'
- say: ["work function of Al(111)", "wrong face. It's (110) we grow"]
  before: 'report(work_function(surface(crystal("Al"),(1,1,1))))'
  study: 'report(work_function(surface(crystal("Al"),(1,1,0))))'
- say: ["HOMO of pyrrole", "ugh, I meant LUMO"]
  before: 'report(homo("pyrrole"))'
  study: 'report(lumo("pyrrole"))'
- say: ["gap of ethylene with LDA, PBE and B3LYP", "we can lose LDA, nobody will read that column"]
  before: 'method(functional=["LDA","PBE","B3LYP"]); report(gap("ethylene"))'
  study: 'method(functional=["PBE","B3LYP"]); report(gap("ethylene"))'
- say: ["Cp of CO2 at 300, 600 and 900 K", "bin the 900 K point"]
  before: 'report(heat_capacity("CO2",temperature=[300,600,900]))'
  study: 'report(heat_capacity("CO2",temperature=[300,600]))'
- say: ["energy and forces of water.xyz", "forget about the forces"]
  before: 'report(energy(structure("water.xyz")),forces(structure("water.xyz")))'
  study: 'report(energy(structure("water.xyz")))'
- say: ["IP of water", "let the cation relax"]
  before: 'report(ionisation_energy("water"))'
  study: 'report(ionisation_energy("water",relax=True))'
- say: ["energy of fcc Al", "what would bcc give"]
  before: 'report(energy(crystal("Al",lattice="fcc")))'
  study: 'report(energy(crystal("Al",lattice="bcc")))'
- say: ["reaction energy of ethylene + H2 -> ethane", "start from acetylene instead"]
  before: 'report(reaction_energy(["ethylene","H2"],["ethane"]))'
  study: 'report(reaction_energy(["acetylene","H2"],["ethane"]))'
- say: ["relax water.xyz", "pin the oxygen while you do it"]
  before: 'report(relax(structure("water.xyz")))'
  study: 'report(relax(fix_atoms(structure("water.xyz"),element="O")))'
- say: ["dipole of benzene", "swap one H for F"]
  before: 'report(dipole("benzene"))'
  study: 'report(dipole(substitute("benzene","F",element="H")))'
- say: ["HOMO of phenol", "take the acidic proton off and go again"]
  before: 'report(homo("phenol"))'
  study: 'report(homo(deprotonate("phenol")))'
- say: ["band gap of MgO", "redo with B3LYP"]
  before: 'report(band_gap(crystal("MgO")))'
- say: ["gas phase acidity of formic acid", "set acetic acid beside it"]
  before: 'report(gas_phase_acidity("formic acid"))'
  study: 'report(gas_phase_acidity(["formic acid","acetic acid"]))'
- say: ["energy of CO with hgrid 0.4 and 0.35", "one more rung at 0.3"]
  before: 'report(energy("CO",hgrid=[0.4,0.35]))'
  study: 'report(energy("CO",hgrid=[0.4,0.35,0.3]))'
- say: ["enthalpy of methanol", "I'll be needing the entropy on top of that"]
  before: 'report(enthalpy("methanol"))'
  study: 'report(enthalpy("methanol"),entropy("methanol"))'
- say: ["inversion barrier of NH3", "is there room for PH3 as well?"]
  before: 'report(inversion_barrier("NH3"))'
  study: 'report(inversion_barrier(["NH3","PH3"]))'
- say: ["rotation barrier of ethane", "on reflection, methanol makes the better classroom example"]
  before: 'report(rotation_barrier("ethane"))'
  study: 'report(rotation_barrier("methanol"))'
- say: ["MD of water for 100 steps", "make that 400"]
  before: 'report(molecular_dynamics("water",steps=100))'
  study: 'report(molecular_dynamics("water",steps=400))'
- say: ["HOMO cube of formaldehyde", "it's the LUMO I need for the figure actually"]
  before: 'report(orbital_cube("formaldehyde",orbital="HOMO"))'
  study: 'report(orbital_cube("formaldehyde",orbital="LUMO"))'
- say: ["band gaps of Si, Ge and diamond", "germanium can go"]
  before: 'report(band_gap(crystal(["Si","Ge","diamond"])))'
  study: 'report(band_gap(crystal(["Si","diamond"])))'
- say: ["EA of F, Cl, O and S atoms", "keep just F and Cl"]
  before: 'report(electron_affinity(["F","Cl","O","S"]))'
  study: 'report(electron_affinity(["F","Cl"]))'
- say: ["HOMO and LUMO of thiophene", "the LUMO is of no use to me"]
  before: 'report(homo("thiophene"),lumo("thiophene"))'
  study: 'report(homo("thiophene"))'
- say: ["Gibbs energy of ammonia", "our reactor sits at 700 K"]
  before: 'report(gibbs_energy("ammonia"))'
  study: 'report(gibbs_energy("ammonia",temperature=700))'
- say: ["optimize ethanol", "tighter please, forces under 1e-4 Ha/bohr"]
  before: 'report(relax("ethanol"))'
  study: 'method(force_tolerance=0.0001); report(relax("ethanol"))'
- say: ["adsorption energy of CO on Cu(111)", "same surface but dose ammonia"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1)),"CO"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1)),"ammonia"))'
- say: ["ZPE of water", "make both hydrogens heavy - deuterium"]
  before: 'report(zero_point_energy("water"))'
  study: 'report(zero_point_energy(set_isotope("water","D",every=True)))'
- say: ["energy of a 2x1x1 Si supercell", "knock one atom out of it"]
  before: 'report(energy(supercell(crystal("Si"),(2,1,1))))'
  study: 'report(energy(vacancy(supercell(crystal("Si"),(2,1,1)))))'
- say: ["dipole of H2S", "open the angle to 110 degrees"]
  before: 'report(dipole("H2S"))'
  study: 'report(dipole(set_angle("H2S",110)))'
- say: ["solvation energy of phenol in water", "now in DMSO"]
  before: 'method(solvent="water"); report(solvation_energy("phenol"))'
- say: ["formation enthalpy of methane", "extend the series with ethane and propane"]
  before: 'report(formation_enthalpy("methane"))'
  study: 'report(formation_enthalpy(["methane","ethane","propane"]))'
- say: ["B3LYP gap of furan", "a PBE0 number alongside would be reassuring"]
  before: 'method(functional="B3LYP"); report(gap("furan"))'
  study: 'method(functional=["B3LYP","PBE0"]); report(gap("furan"))'
- say: ["band structure of Si", "with the DOS to go with it"]
  before: 'report(band_structure(crystal("Si")))'
  study: 'report(band_structure(crystal("Si")),density_of_states(crystal("Si")))'
- say: ["ethane energy at dihedrals 0 and 60", "slot 30 in between"]
  before: 'report(energy(set_dihedral("ethane",[0,60])))'
  study: 'report(energy(set_dihedral("ethane",[0,30,60])))'
- say: ["singlet-triplet gap of CH2", "try NH"]
  before: 'report(spin_gap("CH2",multiplicities=(1,3)))'
  study: 'report(spin_gap("NH",multiplicities=(1,3)))'
- say: ["energy of Si at a = 5.40 angstrom", "fat fingers, 5.43"]
  before: 'report(energy(crystal("Si",a=5.40)))'
  study: 'report(energy(crystal("Si",a=5.43)))'
- say: ["C-O bond dissociation energy of methanol", "it's the O-H bond that matters here rather"]
  before: 'report(bond_dissociation_energy("methanol",elements="C-O"))'
  study: 'report(bond_dissociation_energy("methanol",elements="O-H"))'
- say: ["polarizability of N2, CO and CO2", "my student did CO last week so leave it out"]
  before: 'report(polarizability(["N2","CO","CO2"]))'
  study: 'report(polarizability(["N2","CO2"]))'
- say: ["energy of Si at strains -2, 0, 2 and 4%", "4% is silly, cut it"]
  before: 'report(energy(strained(crystal("Si"),[-2,0,2,4])))'
  study: 'report(energy(strained(crystal("Si"),[-2,0,2])))'
- say: ["IP and EA of SO2", "just the IP will do"]
  before: 'report(ionisation_energy("SO2"),electron_affinity("SO2"))'
  study: 'report(ionisation_energy("SO2"))'
- say: ["optimize NO2", "give it a charge of -1"]
  before: 'report(relax("NO2"))'
  study: 'report(relax(molecule("NO2",charge=-1)))'
- say: ["surface energy of Al(111)", "could I have it as J/m^2"]
  before: 'report(surface_energy(crystal("Al"),miller=(1,1,1)))'
  study: 'report(surface_energy(crystal("Al"),miller=(1,1,1)),unit="J/m^2")'
- say: ["vacancy formation energy in Al", "don't bother relaxing, it's a rough estimate"]
  before: 'report(vacancy_energy(crystal("Al")))'
  study: 'report(vacancy_energy(crystal("Al"),relax=False))'
- say: ["gap of pyridine", "what happens once the nitrogen is protonated?"]
  before: 'report(gap("pyridine"))'
  study: 'report(gap(protonate("pyridine",element="N")))'
- say: ["relax data/slab.xyz", "hold all the Mg atoms still"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"),element="Mg")))'
- say: ["band gap of Si", "replace one atom with Ge"]
  before: 'report(band_gap(crystal("Si")))'
  study: 'report(band_gap(substitute(crystal("Si"),"Ge")))'
- say: ["gaps of furan and pyrrole", "drop one of them"]
  before: 'report(gap(["furan","pyrrole"]))'
- say: ["Mulliken charges of formamide", "and urea after that, if you would"]
  before: 'report(atomic_charges("formamide"))'
  study: 'report(atomic_charges(["formamide","urea"]))'
- say: ["IR spectrum of water", "overlay H2S on it"]
  before: 'report(ir_spectrum("water"))'
  study: 'report(ir_spectrum(["water","H2S"]))'
- say: ["dipole of acetonitrile", "might as well grab the polarizability too"]
  before: 'report(dipole("acetonitrile"))'
  study: 'report(dipole("acetonitrile"),polarizability("acetonitrile"))'
- say: ["binding energy of the ethylene dimer at 3.5 and 4 angstrom", "append 4.5 and 5"]
  before: 'report(binding_energy(dimer("ethylene",[3.5,4])))'
  study: 'report(binding_energy(dimer("ethylene",[3.5,4,4.5,5])))'
- say: ["equation of state of Al", "let's switch horses to silver"]
  before: 'report(equation_of_state(crystal("Al")))'
  study: 'report(equation_of_state(crystal("Ag")))'
- say: ["PBE frequencies of HCN", "BLYP in its place"]
  before: 'method(functional="PBE"); report(frequencies("HCN"))'
  study: 'method(functional="BLYP"); report(frequencies("HCN"))'
- say: ["reaction enthalpy of N2 + H2 -> NH3", "Really it's the free energy I should be asking for"]
  before: 'report(reaction_enthalpy(["N2","H2"],["NH3"]))'
  study: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"]))'
- say: ["proton affinities of water, methanol and ethanol", "water's in every textbook, skip it"]
  before: 'report(proton_affinity(["water","methanol","ethanol"]))'
  study: 'report(proton_affinity(["methanol","ethanol"]))'
- say: ["H adsorption on Al(100) at top, bridge and hollow", "strike the top site"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0)),"H",site=["top","bridge","hollow"]))'
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0)),"H",site=["bridge","hollow"]))'
- say: ["entropy and heat capacity of ethane", "never mind the entropy"]
  before: 'report(entropy("ethane"),heat_capacity("ethane"))'
  study: 'report(heat_capacity("ethane"))'
- say: ["dipole of formamide", "dunk it in water"]
  before: 'report(dipole("formamide"))'
  study: 'method(solvent="water"); report(dipole("formamide"))'
- say: ["reaction energy of CO + H2 -> methanol", "stop at formaldehyde as the product"]
  before: 'report(reaction_energy(["CO","H2"],["methanol"]))'
  study: 'report(reaction_energy(["CO","H2"],["formaldehyde"]))'
- say: ["bond length of N2", "in bohr if you don't mind"]
  before: 'report(relax("N2"))'
  study: 'report(relax("N2"),length_unit="bohr")'
- say: ["energy of methane", "pluck off a hydrogen atom"]
  before: 'report(energy("methane"))'
  study: 'report(energy(remove_atom("methane",element="H")))'
- say: ["frequencies of CO", "label the carbon as 13C"]
  before: 'report(frequencies("CO"))'
  study: 'report(frequencies(set_isotope("CO","13C")))'
- say: ["gap of N2", "pull the atoms out to 1.4 angstrom"]
  before: 'report(gap("N2"))'
  study: 'report(gap(set_distance("N2",1.4)))'
- say: ["atomization energy of N2", "check it against CCSD(T)"]
  before: 'report(atomization_energy("N2"))'
- say: ["LUMO of acetone", "bring acetaldehyde along"]
  before: 'report(lumo("acetone"))'
  study: 'report(lumo(["acetone","acetaldehyde"]))'
- say: ["entropy of argon at 1 bar", "plus 10 bar"]
  before: 'report(entropy("Ar",pressure=1))'
  study: 'report(entropy("Ar",pressure=[1,10]))'
- say: ["LDA lattice constant of Si", "give PBE a column of its own too"]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("Si")))'
  study: 'method(functional=["LDA","PBE"]); report(lattice_constant(crystal("Si")))'
- say: ["density cube of water", "I could use the electrostatic potential cube besides"]
  before: 'report(density_cube("water"))'
  study: 'report(density_cube("water"),potential_cube("water"))'
- say: ["rank the conformers of butane", "pentane is the one I was after"]
  before: 'report(conformer_ranking("butane"))'
  study: 'report(conformer_ranking("pentane"))'
- say: ["energy of HF with hgrid 0.45", "too coarse. 0.3"]
  before: 'report(energy("HF",hgrid=0.45))'
  study: 'report(energy("HF",hgrid=0.3))'
- say: ["substitution energy of Ge in Si", "let the dopant be carbon"]
  before: 'report(substitution_energy(crystal("Si"),"Ge"))'
  study: 'report(substitution_energy(crystal("Si"),"C"))'
- say: ["ZPE of H2, N2 and F2", "we can do without F2"]
  before: 'report(zero_point_energy(["H2","N2","F2"]))'
  study: 'report(zero_point_energy(["H2","N2"]))'
- say: ["dipole of ozone with PBE and PBE0", "the hybrid is too dear, ditch PBE0"]
  before: 'method(functional=["PBE","PBE0"]); report(dipole("ozone"))'
  study: 'method(functional="PBE"); report(dipole("ozone"))'
- say: ["band gap and lattice constant of MgO", "I know the lattice constant, no need for that"]
  before: 'report(band_gap(crystal("MgO")),lattice_constant(crystal("MgO")))'
  study: 'report(band_gap(crystal("MgO")))'
- say: ["MD of ammonia at 300 K for 200 steps", "crank it up to 900 K"]
  before: 'report(molecular_dynamics("ammonia",temperature=300,steps=200))'
  study: 'report(molecular_dynamics("ammonia",temperature=900,steps=200))'
- say: ["dipole of SO2", "optimise the structure beforehand"]
  before: 'report(dipole("SO2"))'
  study: 'report(dipole(relax("SO2")))'
- say: ["optimize formaldehyde", "on the triplet surface this time"]
  before: 'report(relax("formaldehyde"))'
  study: 'report(relax(molecule("formaldehyde",multiplicity=3)))'
- say: ["band structure of Ge", "put it under 1% tensile strain"]
  before: 'report(band_structure(crystal("Ge")))'
  study: 'report(band_structure(strained(crystal("Ge"),1)))'
- say: ["optimize acetic acid", "and its conjugate base instead?"]
  before: 'report(relax("acetic acid"))'
  study: ['report(relax(deprotonate("acetic acid")))', 'report(relax("acetate"))']
- say: ["energy of ethylene", "attach an extra H atom"]
  before: 'report(energy("ethylene"))'
  study: 'report(energy(add_atom("ethylene","H")))'
- say: ["entropy of water", "at a different temperature"]
  before: 'report(entropy("water"))'
- say: ["EA of OH", "SH should be in there as well"]
  before: 'report(electron_affinity("OH"))'
  study: 'report(electron_affinity(["OH","SH"]))'
- say: ["gaps of ethylene and butadiene", "round it off with benzene"]
  before: 'report(gap(["ethylene","butadiene"]))'
  study: 'report(gap(["ethylene","butadiene","benzene"]))'
- say: ["frequencies of ammonia", "don't forget the zero-point energy"]
  before: 'report(frequencies("ammonia"))'
  study: 'report(frequencies("ammonia"),zero_point_energy("ammonia"))'
- say: ["energy of water at angles 100 and 105", "widen the scan to take in 110 and 115"]
  before: 'report(energy(set_angle("water",[100,105])))'
  study: 'report(energy(set_angle("water",[100,105,110,115])))'
- say: ["orbital energies of CO", "no no, N2"]
  before: 'report(orbital_energies("CO"))'
  study: 'report(orbital_energies("N2"))'
- say: ["forces on water.xyz", "wrong file, use data/slab.xyz"]
  before: 'report(forces(structure("water.xyz")))'
  study: 'report(forces(structure("data/slab.xyz")))'
- say: ["O adsorption on Al(100) top site", "move it over to the hollow"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0)),"O",site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0)),"O",site="hollow"))'
- say: ["lattice constants of Cu, Ag and Au", "gold is out"]
  before: 'report(lattice_constant(crystal(["Cu","Ag","Au"])))'
  study: 'report(lattice_constant(crystal(["Cu","Ag"])))'
- say: ["energy of N2 at 1.0, 1.1, 1.2 and 2.0 angstrom", "the 2.0 point won't converge anyway, toss it"]
  before: 'report(energy(set_distance("N2",[1.0,1.1,1.2,2.0])))'
  study: 'report(energy(set_distance("N2",[1.0,1.1,1.2])))'
- say: ["HOMO of aniline, phenol, toluene and benzene", "narrow it down to aniline and phenol"]
  before: 'report(homo(["aniline","phenol","toluene","benzene"]))'
  study: 'report(homo(["aniline","phenol"]))'
- say: ["IP of benzene in eV", "kJ/mol would match my table better"]
  before: 'report(ionisation_energy("benzene"),unit="eV")'
  study: 'report(ionisation_energy("benzene"),unit="kJ/mol")'
- say: ["dipole of methanol in water", "back to the gas phase"]
  before: 'method(solvent="water"); report(dipole("methanol"))'
  study: ['report(dipole("methanol"))', 'method(solvent="none"); report(dipole("methanol"))']
- say: ["reaction enthalpy of methane + O2 -> CO2 + water", "burn propane rather than methane"]
  before: 'report(reaction_enthalpy(["methane","O2"],["CO2","water"]))'
  study: 'report(reaction_enthalpy(["propane","O2"],["CO2","water"]))'
- say: ["IR spectrum of HCl", "exchange the H for D"]
  before: 'report(ir_spectrum("HCl"))'
  study: 'report(ir_spectrum(set_isotope("HCl","D")))'
- say: ["optimize methanol", "turn the oxygen into a sulfur"]
  before: 'report(relax("methanol"))'
  study: 'report(relax(substitute("methanol","S",element="O")))'
- say: ["relax a 4-layer Al(100) slab", "freeze the bottom two layers"]
  before: 'report(relax(surface(crystal("Al"),(1,0,0),layers=4)))'
  study: ['report(relax(surface(crystal("Al"),(1,0,0),layers=4,fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Al"),(1,0,0),layers=4),layers=2)))']
- say: ["optimize ethanol", "and then its proton NMR shifts"]
  before: 'report(relax("ethanol"))'
- say: ["atomization enthalpy of water", "count ammonia in"]
  before: 'report(atomization_enthalpy("water"))'
  study: 'report(atomization_enthalpy(["water","ammonia"]))'
- say: ["solvation energy of methanol in water", "I'd like mesitylene for contrast as well"]
  before: 'method(solvent="water"); report(solvation_energy("methanol"))'
  study: 'method(solvent=["water","mesitylene"]); report(solvation_energy("methanol"))'
- say: ["energy of HCN", "print the dipole along with it"]
  before: 'report(energy("HCN"))'
  study: 'report(energy("HCN"),dipole("HCN"))'
- say: ["heat capacity of methane at 300 K", "supplement that with 500 and 800 K"]
  before: 'report(heat_capacity("methane",temperature=300))'
  study: 'report(heat_capacity("methane",temperature=[300,500,800]))'
- say: ["Gibbs energy of formation of NO", "that should have read NO2"]
  before: 'report(formation_gibbs_energy("NO"))'
  study: 'report(formation_gibbs_energy("NO2"))'
- say: ["polarizability of HCl", "hmm, the dipole is more useful, do that instead"]
  before: 'report(polarizability("HCl"))'
  study: 'report(dipole("HCl"))'
- say: ["dipoles of water, ammonia and HF", "trade HF for HCl"]
  before: 'report(dipole(["water","ammonia","HF"]))'
  study: 'report(dipole(["water","ammonia","HCl"]))'
- say: ["acidity of HF, HCl and H2S", "H2S doesn't belong in this set"]
  before: 'report(gas_phase_acidity(["HF","HCl","H2S"]))'
  study: 'report(gas_phase_acidity(["HF","HCl"]))'
- say: ["dipole and polarizability of pyridine", "spare yourself the polarizability"]
  before: 'report(dipole("pyridine"),polarizability("pyridine"))'
  study: 'report(dipole("pyridine"))'
- say: ["energy of water at hgrid 0.5, 0.4 and 0.3", "get rid of 0.5"]
  before: 'report(energy("water",hgrid=[0.5,0.4,0.3]))'
  study: 'report(energy("water",hgrid=[0.4,0.3]))'
- say: ["rotation barrier of H2O2", "a rigid scan is enough"]
  before: 'report(rotation_barrier("H2O2"))'
  study: 'report(rotation_barrier("H2O2",relax=False))'
- say: ["relax the cell of MgO", "under 10 GPa now"]
  before: 'report(relax_cell(crystal("MgO")))'
  study: 'report(relax_cell(crystal("MgO"),external_pressure=10))'
- say: ["energy of benzene", "take an electron away, I want the cation"]
  before: 'report(energy("benzene"))'
  study: 'report(energy(molecule("benzene",charge=1)))'
- say: ["LUMO of acetone", "acid catalysis, so protonate the oxygen"]
  before: 'report(lumo("acetone"))'
  study: 'report(lumo(protonate("acetone",element="O")))'
- say: ["energy of bulk Al", "blow it up to a 2x2x2 supercell"]
  before: 'report(energy(crystal("Al")))'
  study: 'report(energy(supercell(crystal("Al"),(2,2,2))))'
- say: ["gap of ethylene", "twist it to a dihedral of 30 degrees"]
  before: 'report(gap("ethylene"))'
  study: 'report(gap(set_dihedral("ethylene",30)))'
- say: ["gap of naphthalene", "make it better"]
  before: 'report(gap("naphthalene"))'
- say: ["NEB from HCN to HNC", "use 7 images"]
  before: 'report(neb("HCN","HNC"))'
  study: 'report(neb("HCN","HNC",images=7))'
- say: ["DOS of silicon", "diamond can tag along"]
  before: 'report(density_of_states(crystal("Si")))'
  study: 'report(density_of_states(crystal(["Si","diamond"])))'
- say: ["IP of Li", "go on down the group, Na and K too"]
  before: 'report(ionisation_energy("Li"))'
  study: 'report(ionisation_energy(["Li","Na","K"]))'
- say: ["dipole of HF with LDA and PBE", "B3LYP is missing"]
  before: 'method(functional=["LDA","PBE"]); report(dipole("HF"))'
  study: 'method(functional=["LDA","PBE","B3LYP"]); report(dipole("HF"))'
- say: ["formation enthalpy of ethanol", "dimethyl ether, come to think of it, not ethanol"]
  before: 'report(formation_enthalpy("ethanol"))'
  study: 'report(formation_enthalpy("dimethyl ether"))'
- say: ["PBE0 IP of CO", "how does it look under B3LYP"]
  before: 'method(functional="PBE0"); report(ionisation_energy("CO"))'
  study: 'method(functional="B3LYP"); report(ionisation_energy("CO"))'
- say: ["entropies of He, Ne and Ar", "all but neon"]
  before: 'report(entropy(["He","Ne","Ar"]))'
  study: 'report(entropy(["He","Ar"]))'
- say: ["band structure and DOS of Al", "the DOS can wait"]
  before: 'report(band_structure(crystal("Al")),density_of_states(crystal("Al")))'
  study: 'report(band_structure(crystal("Al")))'
- say: ["adiabatic EA of NO2", "vertical, sorry"]
  before: 'report(electron_affinity("NO2",relax=True))'
  study: 'report(electron_affinity("NO2"))'
- say: ["entropy of ammonia", "perdeuterated version please"]
  before: 'report(entropy("ammonia"))'
  study: 'report(entropy(set_isotope("ammonia","D",every=True)))'
- say: ["relax formaldehyde", "atoms 1 and 2 must not move"]
  before: 'report(relax("formaldehyde"))'
  study: 'report(relax(fix_atoms("formaldehyde",atoms=(1,2))))'
- say: ["gap of formaldehyde", "now the first excited singlet by TDDFT"]
  before: 'report(gap("formaldehyde"))'
- say: ["dipole of chloromethane", "Kindly include fluoromethane also, for completeness."]
  before: 'report(dipole("chloromethane"))'
  study: 'report(dipole(["chloromethane","fluoromethane"]))'
- say: ["HOMO of water", "+ methanol"]
  before: 'report(homo("water"))'
  study: 'report(homo(["water","methanol"]))'
- say: ["work function of Cu(111)", "I want to see silver's (111) face side by side with it"]
  before: 'report(work_function(surface(crystal("Cu"),(1,1,1))))'
  study: 'report(work_function(surface(crystal(["Cu","Ag"]),(1,1,1))))'
- say: ["optimize H2O2", "follow it up with frequencies so I know it's a minimum"]
  before: 'report(relax("H2O2"))'
  study: ['report(relax("H2O2"),frequencies("H2O2"))', 'report(frequencies("H2O2"))']
- say: ["reaction free energy of N2O4 -> NO2 at 300 K", "chuck in 350 K and 400 K"]
  before: 'report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=300))'
  study: 'report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=[300,350,400]))'
- say: ["proton affinity of pyridine", "change of plan, we ordered imidazole"]
  before: 'report(proton_affinity("pyridine"))'
  study: 'report(proton_affinity("imidazole"))'
- say: ["entropy of CO2 at 400 K", "I misread the logbook. 450 K"]
  before: 'report(entropy("CO2",temperature=400))'
  study: 'report(entropy("CO2",temperature=450))'
- say: ["IP of chlorine atom", "electron affinity is what I should have said"]
  before: 'report(ionisation_energy("Cl"))'
  study: 'report(electron_affinity("Cl"))'
- say: ["LUMO of benzene, pyridine and pyrazine", "benzene was just a sanity check and can come off"]
  before: 'report(lumo(["benzene","pyridine","pyrazine"]))'
  study: 'report(lumo(["pyridine","pyrazine"]))'
- say: ["atomization energy of CO with LDA, PBE and BLYP", "axe BLYP"]
  before: 'method(functional=["LDA","PBE","BLYP"]); report(atomization_energy("CO"))'
  study: 'method(functional=["LDA","PBE"]); report(atomization_energy("CO"))'
- say: ["ZPE and entropy of formic acid", "the ZPE I can get from Marta"]
  before: 'report(zero_point_energy("formic acid"),entropy("formic acid"))'
  study: 'report(entropy("formic acid"))'
- say: ["ZPE of ammonia", "I'm a spectroscopist, wavenumbers please"]
  before: 'report(zero_point_energy("ammonia"))'
  study: 'report(zero_point_energy("ammonia"),unit="cm-1")'
- say: ["binding energy of the benzene dimer at 3.8 angstrom", "that needs D3 to mean anything"]
  before: 'report(binding_energy(dimer("benzene",3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene",3.8)))'
- say: ["lattice constant of bcc Na", "pretend it's fcc"]
  before: 'report(lattice_constant(crystal("Na",lattice="bcc")))'
  study: 'report(lattice_constant(crystal("Na",lattice="fcc")))'
- say: ["reaction energy of ethanol -> ethylene + water", "have it give acetaldehyde and H2 instead"]
  before: 'report(reaction_energy(["ethanol"],["ethylene","water"]))'
  study: 'report(reaction_energy(["ethanol"],["acetaldehyde","H2"]))'
- say: ["frequencies of water", "put an extra proton on first"]
  before: 'report(frequencies("water"))'
  study: 'report(frequencies(protonate("water")))'
- say: ["DOS of MgO", "introduce an oxygen vacancy"]
  before: 'report(density_of_states(crystal("MgO")))'
  study: 'report(density_of_states(vacancy(crystal("MgO"),element="O")))'
- say: ["HOMO of ethylene", "chlorinate it - one H to Cl"]
  before: 'report(homo("ethylene"))'
  study: 'report(homo(substitute("ethylene","Cl",element="H")))'
- say: ["IP of methanol", "add a few more"]
  before: 'report(ionisation_energy("methanol"))'
- say: ["spin gap of O2", "S2 would make a nice companion"]
  before: 'report(spin_gap("O2"))'
  study: 'report(spin_gap(["O2","S2"]))'
- say: ["band gap of Si at 0 and 1% strain", "keep going up to 3% in steps of 1"]
  before: 'report(band_gap(strained(crystal("Si"),[0,1])))'
  study: 'report(band_gap(strained(crystal("Si"),[0,1,2,3])))'
- say: ["Mulliken charges of methanol", "oh, and the dipole moment"]
  before: 'report(atomic_charges("methanol"))'
  study: 'report(atomic_charges("methanol"),dipole("methanol"))'
- say: ["adsorption energy of CO on Pt(111)", "let NO have a go too"]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1)),"CO"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1)),["CO","NO"]))'
- say: ["IR intensities of CO2", "what if we took N2O in its stead"]
  before: 'report(ir_intensities("CO2"))'
  study: 'report(ir_intensities("N2O"))'
- say: ["energy of Al with a 4x4x4 k-mesh", "bump the mesh to 8x8x8"]
  before: 'report(energy(crystal("Al"),kpoints=(4,4,4)))'
  study: 'report(energy(crystal("Al"),kpoints=(8,8,8)))'
- say: ["gap of acrolein with LDA and PBE", "let B3LYP take LDA's place"]
  before: 'method(functional=["LDA","PBE"]); report(gap("acrolein"))'
  study: 'method(functional=["B3LYP","PBE"]); report(gap("acrolein"))'
- say: ["inversion barriers of NH3, PH3 and NF3", "cross NF3 off"]
  before: 'report(inversion_barrier(["NH3","PH3","NF3"]))'
  study: 'report(inversion_barrier(["NH3","PH3"]))'
- say: ["Gibbs energy of water at 300, 400, 500 and 600 K", "I only care about 300 and 600"]
  before: 'report(gibbs_energy("water",temperature=[300,400,500,600]))'
  study: 'report(gibbs_energy("water",temperature=[300,600]))'
- say: ["energy and gap of silane", "total energy is meaningless to me, lose it"]
  before: 'report(energy("silane"),gap("silane"))'
  study: 'report(gap("silane"))'
- say: ["optimize OH", "I meant the anion, hydroxide"]
  before: 'report(relax("OH"))'
  study: ['report(relax("hydroxide"))', 'report(relax(molecule("OH",charge=-1)))']
- say: ["energy of the nitrogen atom", "set the multiplicity to 2"]
  before: 'report(energy("N"))'
  study: 'report(energy(molecule("N",multiplicity=2)))'
- say: ["heat capacity of benzene", "cal/mol/K, old habits"]
  before: 'report(heat_capacity("benzene"))'
  study: 'report(heat_capacity("benzene"),unit="cal/mol/K")'
- say: ["energy of formamide", "converge the wavefunction to gnrm_cv 1e-6"]
  before: 'report(energy("formamide"))'
  study: 'method(gnrm_cv=1e-6); report(energy("formamide"))'
- say: ["Mulliken charges of formic acid", "deprotonate it and see where the charge goes"]
  before: 'report(atomic_charges("formic acid"))'
  study: 'report(atomic_charges(deprotonate("formic acid")))'
- say: ["forces in bulk Si", "compress it by 3 percent"]
  before: 'report(forces(crystal("Si")))'
  study: 'report(forces(strained(crystal("Si"),-3)))'
- say: ["work function of Al(100)", "now with an O atom sitting on it"]
  before: 'report(work_function(surface(crystal("Al"),(1,0,0))))'
  study: 'report(work_function(add_adsorbate(surface(crystal("Al"),(1,0,0)),"O")))'
- say: ["band structure of Si", "and the phonon dispersion"]
  before: 'report(band_structure(crystal("Si")))'
- say: ["C-H bond enthalpy of methane", "line ethane up against it"]
  before: 'report(bond_dissociation_enthalpy("methane",elements="C-H"))'
  study: 'report(bond_dissociation_enthalpy(["methane","ethane"],elements="C-H"))'
- say: ["BLYP polarizability of water", "can we squeeze in LDA too"]
  before: 'method(functional="BLYP"); report(polarizability("water"))'
  study: 'method(functional=["BLYP","LDA"]); report(polarizability("water"))'
- say: ["formation enthalpy of ammonia", "its Gibbs energy of formation wouldn't hurt either"]
  before: 'report(formation_enthalpy("ammonia"))'
  study: 'report(formation_enthalpy("ammonia"),formation_gibbs_energy("ammonia"))'
- say: ["dipole of HF at 0.9 and 1.0 angstrom", "I need a point at 0.8 at the short end"]
  before: 'report(dipole(set_distance("HF",[0.9,1.0])))'
  study: 'report(dipole(set_distance("HF",[0.8,0.9,1.0])))'
- say: ["vacancy energy of Al", "imagine it's copper"]
  before: 'report(vacancy_energy(crystal("Al")))'
  study: 'report(vacancy_energy(crystal("Cu")))'
- say: ["energy of SMILES CCO", "pasted the wrong string, it's CCN"]
  before: 'report(energy(smiles("CCO")))'
  study: 'report(energy(smiles("CCN")))'
- say: ["frequencies of SO2", "forget SO2 and do ozone"]
  before: 'report(frequencies("SO2"))'
  study: 'report(frequencies("ozone"))'
- say: ["solvation energy of urea in water, ethanol and mesitylene", "it won't dissolve in mesitylene so omit that"]
  before: 'method(solvent=["water","ethanol","mesitylene"]); report(solvation_energy("urea"))'
  study: 'method(solvent=["water","ethanol"]); report(solvation_energy("urea"))'
- say: ["formation enthalpies of CO, CO2 and methane", "minus the methane"]
  before: 'report(formation_enthalpy(["CO","CO2","methane"]))'
  study: 'report(formation_enthalpy(["CO","CO2"]))'
- say: ["HOMO, LUMO and dipole of aniline", "the dipole is surplus to requirements"]
  before: 'report(homo("aniline"),lumo("aniline"),dipole("aniline"))'
  study: 'report(homo("aniline"),lumo("aniline"))'
- say: ["reaction enthalpy of CO + water -> CO2 + H2", "the shift reactor runs at 650 K"]
  before: 'report(reaction_enthalpy(["CO","water"],["CO2","H2"]))'
  study: 'report(reaction_enthalpy(["CO","water"],["CO2","H2"],temperature=650))'
- say: ["gap of optimized butadiene", "skip the optimisation, I'm in a hurry"]
  before: 'report(gap(relax("butadiene")))'
  study: 'report(gap("butadiene"))'
- say: ["water adsorption energy on MgO(100)", "adsorb methanol there in place of water"]
  before: 'report(adsorption_energy(surface(crystal("MgO"),(1,0,0)),"water"))'
  study: 'report(adsorption_energy(surface(crystal("MgO"),(1,0,0)),"methanol"))'
- say: ["frequencies of formaldehyde", "we bought the 18O labelled one"]
  before: 'report(frequencies("formaldehyde"))'
  study: 'report(frequencies(set_isotope("formaldehyde","18O")))'
- say: ["optimize ethane", "keep the carbons where they are"]
  before: 'report(relax("ethane"))'
  study: 'report(relax(fix_atoms("ethane",element="C")))'
- say: ["DOS of diamond", "dope it with one boron"]
  before: 'report(density_of_states(crystal("diamond")))'
  study: 'report(density_of_states(substitute(crystal("diamond"),"B")))'
- say: ["energy of water", "make it a neutral doublet"]
  before: 'report(energy("water"))'
- say: ["polarizability of methane", "silane and germane as well, they're for the same slide"]
  before: 'report(polarizability("methane"))'
  study: 'report(polarizability(["methane","silane","germane"]))'
- say: ["surface energy of Al(111)", "we ought to cover (100) too"]
  before: 'report(surface_energy(crystal("Al"),miller=(1,1,1)))'
  study: 'report(surface_energy(crystal("Al"),miller=[(1,1,1),(1,0,0)]))'
- say: ["gap of ozone", "not only the gap but the HOMO itself"]
  before: 'report(gap("ozone"))'
  study: 'report(gap("ozone"),homo("ozone"))'
- say: ["IPs of N2 and CO", "NO completes the set"]
  before: 'report(ionisation_energy(["N2","CO"]))'
  study: 'report(ionisation_energy(["N2","CO","NO"]))'
- say: ["acidity of methanol", "let's go with phenol after all"]
  before: 'report(gas_phase_acidity("methanol"))'
  study: 'report(gas_phase_acidity("phenol"))'
- say: ["DOS of Si with 0.1 eV broadening", "too spiky, 0.3 eV"]
  before: 'report(density_of_states(crystal("Si"),broadening=0.1))'
  study: 'report(density_of_states(crystal("Si"),broadening=0.3))'
- say: ["enthalpy of propane", "scrap that, heat capacity"]
  before: 'report(enthalpy("propane"))'
  study: 'report(heat_capacity("propane"))'
- say: ["dipoles of acetone, DMSO and acetonitrile", "I found acetone in the CRC handbook so don't compute it"]
  before: 'report(dipole(["acetone","DMSO","acetonitrile"]))'
  study: 'report(dipole(["DMSO","acetonitrile"]))'
- say: ["methane dimer binding at 3, 3.5, 4 and 4.5 angstrom", "3 is way up the repulsive wall, prune it"]
  before: 'report(binding_energy(dimer("methane",[3,3.5,4,4.5])))'
  study: 'report(binding_energy(dimer("methane",[3.5,4,4.5])))'
- say: ["EA of CN with LDA, PBE, PBE0 and B3LYP", "only the two hybrids from here on"]
  before: 'method(functional=["LDA","PBE","PBE0","B3LYP"]); report(electron_affinity("CN"))'
  study: 'method(functional=["PBE0","B3LYP"]); report(electron_affinity("CN"))'
- say: ["HOMO of phenol in ethanol", "make the medium water"]
  before: 'method(solvent="ethanol"); report(homo("phenol"))'
  study: 'method(solvent="water"); report(homo("phenol"))'
- say: ["atomization energy of ozone", "at the relaxed geometry please"]
  before: 'report(atomization_energy("ozone"))'
  study: ['report(atomization_energy("ozone", relax=True))', 'report(atomization_energy(relax("ozone")))']
- say: ["reaction energy of H2 + Cl2 -> HCl", "fluorine version: F2 in, HF out"]
  before: 'report(reaction_energy(["H2","Cl2"],["HCl"]))'
  study: 'report(reaction_energy(["H2","F2"],["HF"]))'
- say: ["dipole of CO", "it picks up a proton on the carbon in space. Do that species"]
  before: 'report(dipole("CO"))'
  study: 'report(dipole(protonate("CO",element="C")))'
- say: ["ZPE of benzene", "every H a D"]
  before: 'report(zero_point_energy("benzene"))'
  study: 'report(zero_point_energy(set_isotope("benzene","D",every=True)))'
- say: ["LUMO of CO2", "bend it to 150 degrees"]
  before: 'report(lumo("CO2"))'
  study: 'report(lumo(set_angle("CO2",150)))'
- say: ["band gap of Ge", "strain it"]
  before: 'report(band_gap(crystal("Ge")))'
- say: ["equation of state of Si", "pop Ge on the list"]
  before: 'report(equation_of_state(crystal("Si")))'
  study: 'report(equation_of_state(crystal(["Si","Ge"])))'
- say: ["energy of N2 with crmult 5 and 6", "push on to 7 and 8 as well"]
  before: 'report(energy("N2",crmult=[5,6]))'
  study: 'report(energy("N2",crmult=[5,6,7,8]))'
- say: ["proton affinity of acetone", "while it's running get me the ionisation energy too"]
  before: 'report(proton_affinity("acetone"))'
  study: 'report(proton_affinity("acetone"),ionisation_energy("acetone"))'
- say: ["N adsorption on Cu(100) hollow site", "top and bridge need doing too"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0)),"N",site="hollow"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0)),"N",site=["hollow","top","bridge"]))'
- say: ["potential cube of pyridine", "my mistake, the poster is about pyrimidine"]
  before: 'report(potential_cube("pyridine"))'
  study: 'report(potential_cube("pyrimidine"))'
- say: ["LDA band gap of diamond", "PBE is the house standard so use that"]
  before: 'method(functional="LDA"); report(band_gap(crystal("diamond")))'
  study: 'method(functional="PBE"); report(band_gap(crystal("diamond")))'
- say: ["energy of O2 at 1.2 angstrom", "say it was 1.3"]
  before: 'report(energy(set_distance("O2",1.2)))'
  study: 'report(energy(set_distance("O2",1.3)))'
- say: ["frequencies of HF, HCl and HBr", "HF has been done to death. Pass on that one"]
  before: 'report(frequencies(["HF","HCl","HBr"]))'
  study: 'report(frequencies(["HCl","HBr"]))'
- say: ["density cube and potential cube of ammonia", "disk is nearly full, no density cube"]
  before: 'report(density_cube("ammonia"),potential_cube("ammonia"))'
  study: 'report(potential_cube("ammonia"))'
- say: ["entropy of N2 at 1, 10 and 100 bar", "it's not ideal at 100 bar, so delete that"]
  before: 'report(entropy("N2",pressure=[1,10,100]))'
  study: 'report(entropy("N2",pressure=[1,10]))'
- say: ["rotation barrier of methanol", "express it in meV"]
  before: 'report(rotation_barrier("methanol"))'
  study: 'report(rotation_barrier("methanol"),unit="meV")'
- say: ["optimize triplet CH2", "flip to the singlet"]
  before: 'report(relax(molecule("CH2",multiplicity=3)))'
  study: 'report(relax(molecule("CH2",multiplicity=1)))'
- say: ["band gap of MgO", "use our XRD lattice constant of 4.25 angstrom"]
  before: 'report(band_gap(crystal("MgO")))'
  study: ['report(band_gap(crystal("MgO",a=4.25)))', 'report(band_gap(set_lattice_constant(crystal("MgO"),4.25)))']
- say: ["relax acetone", "loosen the force threshold to 0.002 Ha/bohr, it's only a starting guess"]
  before: 'report(relax("acetone"))'
  study: 'method(force_tolerance=0.002); report(relax("acetone"))'
- say: ["optimize methanethiol", "strip the proton from the sulfur"]
  before: 'report(relax("methanethiol"))'
  study: 'report(relax(deprotonate("methanethiol")))'
- say: ["gap of water", "put selenium where the oxygen is"]
  before: 'report(gap("water"))'
  study: 'report(gap(substitute("water","Se",element="O")))'
- say: ["energy of benzene", "stack a second one on top at 3.7 angstrom"]
  before: 'report(energy("benzene"))'
  study: 'report(energy(dimer("benzene",3.7)))'
- say: ["dipole of water", "same with cc-pVTZ"]
  before: 'report(dipole("water"))'
- say: ["ZPE of methane", "ammonia and water go in the same batch"]
  before: 'report(zero_point_energy("methane"))'
  study: 'report(zero_point_energy(["methane","ammonia","water"]))'
- say: ["PBE inversion barrier of ammonia", "back it up with a second run in PBE0 and show both"]
  before: 'method(functional="PBE"); report(inversion_barrier("ammonia"))'
  study: 'method(functional=["PBE","PBE0"]); report(inversion_barrier("ammonia"))'
- say: ["fragment charges of \"my dimer.xyz\"", "purities too while we're here"]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: ['report(fragment_charges(structure("my dimer.xyz")),fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: ["energy of Al at a = 4.0 and 4.1", "sandwich 4.05 between those"]
  before: 'report(energy(crystal("Al",a=[4.0,4.1])))'
  study: 'report(energy(crystal("Al",a=[4.0,4.05,4.1])))'
- say: ["MD of methanol for 50 fs", "ethanol would be closer to our system. Use that"]
  before: 'report(molecular_dynamics("methanol",duration=50))'
  study: 'report(molecular_dynamics("ethanol",duration=50))'
- say: ["Cp of water at 400 and 500 K", "the 500 should be 550"]
  before: 'report(heat_capacity("water",temperature=[400,500]))'
  study: 'report(heat_capacity("water",temperature=[400,550]))'
- say: ["lattice constant of NaCl", "Correction: LiF."]
  before: 'report(lattice_constant(crystal("NaCl")))'
  study: 'report(lattice_constant(crystal("LiF")))'
- say: ["adsorption of H, O and N on Al(111)", "nitrogen isn't part of this paper any more"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1)),["H","O","N"]))'
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1)),["H","O"]))'
- say: ["enthalpy and Gibbs energy of HCN", "Gibbs alone suffices"]
  before: 'report(enthalpy("HCN"),gibbs_energy("HCN"))'
  study: 'report(gibbs_energy("HCN"))'
- say: ["gaps of furan, pyrrole, thiophene and benzene", "nix the last one"]
  before: 'report(gap(["furan","pyrrole","thiophene","benzene"]))'
  study: 'report(gap(["furan","pyrrole","thiophene"]))'
- say: ["reaction free energy of N2 + H2 -> NH3", "Haber conditions please, 700 K and 200 bar"]
  before: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"]))'
  study: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=700,pressure=200))'
- say: ["bond length of O2", "hand it one extra electron"]
  before: 'report(relax("O2"))'
  study: 'report(relax(molecule("O2",charge=-1)))'
- say: ["energy of neon", "rydbergs pls"]
  before: 'report(energy("Ne"))'
  study: 'report(energy("Ne"),unit="Ry")'
- say: ["frequencies of H2", "what about with tritium at both ends"]
  before: 'report(frequencies("H2"))'
  study: 'report(frequencies(set_isotope("H2","T",every=True)))'
- say: ["DOS of Al", "dilate the lattice 5%"]
  before: 'report(density_of_states(crystal("Al")))'
  study: 'report(density_of_states(strained(crystal("Al"),5)))'
- say: ["relax data/slab.xyz", "clamp the bottom layer"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"),layers=1)))'
- say: ["lattice constant of Cu", "use whatever my colleague used"]
  before: 'report(lattice_constant(crystal("Cu")))'
- say: ["solvation energy of ammonia in water", "don't leave methylamine out"]
  before: 'method(solvent="water"); report(solvation_energy("ammonia"))'
  study: 'method(solvent="water"); report(solvation_energy(["ammonia","methylamine"]))'
- say: ["LUMO of formaldehyde", "keep that, and give me the gap underneath"]
  before: 'report(lumo("formaldehyde"))'
  study: 'report(lumo("formaldehyde"),gap("formaldehyde"))'
- say: ["atomization energies of F2 and Cl2", "I left off Br2 by accident"]
  before: 'report(atomization_energy(["F2","Cl2"]))'
  study: 'report(atomization_energy(["F2","Cl2","Br2"]))'
- say: ["orbital energies of ethylene", "can you sub in acetylene"]
  before: 'report(orbital_energies("ethylene"))'
  study: 'report(orbital_energies("acetylene"))'
- say: ["B3LYP dipole of urea", "B3LYP takes ages, fall back to PBE"]
  before: 'method(functional="B3LYP"); report(dipole("urea"))'
  study: 'method(functional="PBE"); report(dipole("urea"))'
- say: ["work functions of the (111) faces of Al, Cu and Ag", "we've stopped working on Al"]
  before: 'report(work_function(surface(crystal(["Al","Cu","Ag"]),(1,1,1))))'
  study: 'report(work_function(surface(crystal(["Cu","Ag"]),(1,1,1))))'
- say: ["water energy at angles 90, 100, 110 and 180", "linear is pointless, take 180 away"]
  before: 'report(energy(set_angle("water",[90,100,110,180])))'
  study: 'report(energy(set_angle("water",[90,100,110])))'
- say: ["conformer ranking of ethanol", "populations at 200 K since the jet is cold"]
  before: 'report(conformer_ranking("ethanol"))'
  study: 'report(conformer_ranking("ethanol",temperature=200))'
- say: ["substitution energy of P in Si", "leave the atoms unrelaxed"]
  before: 'report(substitution_energy(crystal("Si"),"P"))'
  study: 'report(substitution_energy(crystal("Si"),"P",relax=False))'
- say: ["HOMO of methylamine", "at low pH it carries an extra H+ so model that"]
  before: 'report(homo("methylamine"))'
  study: 'report(homo(protonate("methylamine")))'
- say: ["optimize ammonia", "abstract one H to get the radical"]
  before: 'report(relax("ammonia"))'
  study: 'report(relax(remove_atom("ammonia",element="H")))'
- say: ["MD of water for 100 steps", "now a box of the liquid"]
  before: 'report(molecular_dynamics("water",steps=100))'
- say: ["bond orders in \"my dimer.xyz\"", "break it down by atom"]
  before: 'report(bond_orders(structure("my dimer.xyz")))'
  study: 'report(bond_orders(structure("my dimer.xyz"),by="atom"))'
- say: ["reaction entropy of N2O4 -> NO2", "together with the reaction enthalpy"]
  before: 'report(reaction_entropy(["N2O4"],["NO2"]))'
  study: 'report(reaction_entropy(["N2O4"],["NO2"]),reaction_enthalpy(["N2O4"],["NO2"]))'
- say: ["band gap of NaCl", "KCl gets a turn too"]
  before: 'report(band_gap(crystal("NaCl")))'
  study: 'report(band_gap(crystal(["NaCl","KCl"])))'
- say: ["dipole of cis-2-butene", "whoops, wrong isomer, isobutene"]
  before: 'report(dipole("cis-2-butene"))'
  study: 'report(dipole("isobutene"))'
- say: ["frequencies of acetylene", "upgrade that to a full IR spectrum instead"]
  before: 'report(frequencies("acetylene"))'
  study: 'report(ir_spectrum("acetylene"))'
- say: ["IPs of water, H2S and ammonia", "neither water nor ammonia is needed now"]
  before: 'report(ionisation_energy(["water","H2S","ammonia"]))'
  study: 'report(ionisation_energy("H2S"))'
- say: ["proton affinity and acidity of methanol", "shelve the acidity for now"]
  before: 'report(proton_affinity("methanol"),gas_phase_acidity("methanol"))'
  study: 'report(proton_affinity("methanol"))'
- say: ["energy profile of ethanol and dimethyl ether", "relax both first"]
  before: 'report(energy_profile(["ethanol","dimethyl ether"]))'
  study: ['report(energy_profile(["ethanol","dimethyl ether"],relax=True))', 'report(energy_profile(relax(["ethanol","dimethyl ether"])))']
- say: ["reaction energy of methane + O2 -> CO2 + water", "it's a fuel-rich flame, so CO comes out and not CO2"]
  before: 'report(reaction_energy(["methane","O2"],["CO2","water"]))'
  study: 'report(reaction_energy(["methane","O2"],["CO","water"]))'
- say: ["heat capacity of water", "and for heavy water instead?"]
  before: 'report(heat_capacity("water"))'
  study: 'report(heat_capacity(set_isotope("water","D",every=True)))'
- say: ["energy of MgO crystal", "one Mg becomes Ca"]
  before: 'report(energy(crystal("MgO")))'
  study: 'report(energy(substitute(crystal("MgO"),"Ca",element="Mg")))'
- say: ["dipole of acetone", "in a solvent please"]
  before: 'report(dipole("acetone"))'
- say: ["optimize CO2", "after CO2, also CS2 and OCS"]
  before: 'report(relax("CO2"))'
  study: 'report(relax(["CO2","CS2","OCS"]))'
- say: ["Gibbs energy of CO at 500 K", "keep 500 but have 1000 K there too"]
  before: 'report(gibbs_energy("CO",temperature=500))'
  study: 'report(gibbs_energy("CO",temperature=[500,1000]))'
- say: ["EA of O2", "Apologies, I intended ozone."]
  before: 'report(electron_affinity("O2"))'
  study: 'report(electron_affinity("ozone"))'
- say: ["ethylene dimer binding at 4 angstrom", "bring them in to 3.6"]
  before: 'report(binding_energy(dimer("ethylene",4)))'
  study: 'report(binding_energy(dimer("ethylene",3.6)))'
- say: ["polarizabilities of He, Ne, Ar and Kr", "trim off He and Kr"]
  before: 'report(polarizability(["He","Ne","Ar","Kr"]))'
  study: 'report(polarizability(["Ne","Ar"]))'
- say: ["lattice constant of Ge with LDA and PBE", "the LDA run finished yesterday so no need to repeat it"]
  before: 'method(functional=["LDA","PBE"]); report(lattice_constant(crystal("Ge")))'
  study: 'method(functional="PBE"); report(lattice_constant(crystal("Ge")))'
- say: ["gap of pyridine", "surround it with mesitylene, our ligand sits in something nonpolar"]
  before: 'report(gap("pyridine"))'
  study: 'method(solvent="mesitylene"); report(gap("pyridine"))'
- say: ["energy of Cu crystal", "soften the occupations with 0.01 Ha smearing"]
  before: 'report(energy(crystal("Cu")))'
  study: 'method(smearing=0.01); report(energy(crystal("Cu")))'
- say: ["dipole of HCl", "stretch the bond to 1.5 angstrom"]
  before: 'report(dipole("HCl"))'
  study: 'report(dipole(set_distance("HCl",1.5)))'
- say: ["relax methanol", "anchor atom 1"]
  before: 'report(relax("methanol"))'
  study: 'report(relax(fix_atoms("methanol",atoms=1)))'
- say: ["entropy of methane", "take it down to -50 K"]
  before: 'report(entropy("methane"))'
- say: ["rotation barrier of ethane", "methylamine could ride along"]
  before: 'report(rotation_barrier("ethane"))'
  study: 'report(rotation_barrier(["ethane","methylamine"]))'
- say: ["forces on ammonia", "list the total energy as well"]
  before: 'report(forces("ammonia"))'
  study: 'report(forces("ammonia"),energy("ammonia"))'
- say: ["Mulliken charges of pyrrole", "put furan through it in lieu of pyrrole"]
  before: 'report(atomic_charges("pyrrole"))'
  study: 'report(atomic_charges("furan"))'
- say: ["Si energy with 2x2x2, 4x4x4 and 6x6x6 k-points", "2x2x2 is junk, throw it out"]
  before: 'report(energy(crystal("Si"),kpoints=[(2,2,2),(4,4,4),(6,6,6)]))'
  study: 'report(energy(crystal("Si"),kpoints=[(4,4,4),(6,6,6)]))'
- say: ["energy of the water cation", "neutral after all"]
  before: 'report(energy(molecule("water",charge=1)))'
  study: ['report(energy("water"))', 'report(energy(molecule("water",charge=0)))']
- say: ["optimize H2S", "protonate and reoptimize"]
  before: 'report(relax("H2S"))'
  study: ['report(relax(protonate("H2S")))', 'report(relax(protonate(relax("H2S"))))']
- say: ["IP of formaldehyde", "any chance of acetone on the same sheet as well"]
  before: 'report(ionisation_energy("formaldehyde"))'
  study: 'report(ionisation_energy(["formaldehyde","acetone"]))'
- say: ["dipole of NH3", "n NF3 too thx"]
  before: 'report(dipole("NH3"))'
  study: 'report(dipole(["NH3","NF3"]))'
- say: ["PBE proton affinity of water", "broaden it to include BLYP and B3LYP"]
  before: 'method(functional="PBE"); report(proton_affinity("water"))'
  study: 'method(functional=["PBE","BLYP","B3LYP"]); report(proton_affinity("water"))'
- say: ["lattice constant of diamond", "the band gap is another thing I need"]
  before: 'report(lattice_constant(crystal("diamond")))'
  study: 'report(lattice_constant(crystal("diamond")),band_gap(crystal("diamond")))'
- say: ["H2O2 energy at dihedrals 90 and 120", "continue through 150 and 180"]
  before: 'report(energy(set_dihedral("H2O2",[90,120])))'
  study: 'report(energy(set_dihedral("H2O2",[90,120,150,180])))'
- say: ["entropy of ethanol", "I said ethanol but my brain meant methanol"]
  before: 'report(entropy("ethanol"))'
  study: 'report(entropy("methanol"))'
- say: ["CO adsorption on Cu(100)", "trade the copper for silver"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0)),"CO"))'
  study: 'report(adsorption_energy(surface(crystal("Ag"),(1,0,0)),"CO"))'
- say: ["band gap of Si at 1% strain", "wrong sign, I wanted -1%"]
  before: 'report(band_gap(strained(crystal("Si"),1)))'
  study: 'report(band_gap(strained(crystal("Si"),-1)))'
- say: ["atomization energy of water", "the tables list the atomization enthalpy so switch to that"]
  before: 'report(atomization_energy("water"))'
  study: 'report(atomization_enthalpy("water"))'
- say: ["HOMO of CO, N2 and HCN", "I've lost interest in HCN"]
  before: 'report(homo(["CO","N2","HCN"]))'
  study: 'report(homo(["CO","N2"]))'
- say: ["frequencies and dipole of formic acid", "hold the frequencies - they take too long"]
  before: 'report(frequencies("formic acid"),dipole("formic acid"))'
  study: 'report(dipole("formic acid"))'
- say: ["O on Cu(111) at top, fcc and hcp sites, adsorption energies", "O never sits on top, rule that out"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1)),"O",site=["top","fcc","hcp"]))'
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1)),"O",site=["fcc","hcp"]))'
- say: ["proton affinity of ammonia", "convert to eV"]
  before: 'report(proton_affinity("ammonia"))'
  study: 'report(proton_affinity("ammonia"),unit="eV")'
- say: ["formation enthalpy of water", "what's it at 1000 K"]
  before: 'report(formation_enthalpy("water"))'
  study: 'report(formation_enthalpy("water",temperature=1000))'
- say: ["spin gap of NH", "allow each state its own geometry"]
  before: 'report(spin_gap("NH"))'
  study: 'report(spin_gap("NH",relax=True))'
- say: ["energy of diamond-structure Si", "try the simple cubic lattice"]
  before: 'report(energy(crystal("Si",lattice="diamond")))'
  study: 'report(energy(crystal("Si",lattice="sc")))'
- say: ["IR spectrum of ammonia", "the sample was exchanged with deuterium at all positions"]
  before: 'report(ir_spectrum("ammonia"))'
  study: 'report(ir_spectrum(set_isotope("ammonia","D",every=True)))'
- say: ["gap of methanol", "remove H+ from the hydroxyl"]
  before: 'report(gap("methanol"))'
  study: 'report(gap(deprotonate("methanol")))'
- say: ["polarizability of methane", "hang a chlorine on in place of a hydrogen"]
  before: 'report(polarizability("methane"))'
  study: 'report(polarizability(substitute("methane","Cl",element="H")))'
- say: ["energy of CO", "rerun it in VASP"]
  before: 'report(energy("CO"))'
- say: ["acidity of phenol", "As a reference point, benzoic acid should appear alongside."]
  before: 'report(gas_phase_acidity("phenol"))'
  study: 'report(gas_phase_acidity(["phenol","benzoic acid"]))'
- say: ["HOMO cube of benzene", "a LUMO cube to match would be lovely too"]
  before: 'report(orbital_cube("benzene",orbital="HOMO"))'
  study: ['report(orbital_cube("benzene",orbital=["HOMO","LUMO"]))', 'report(orbital_cube("benzene",orbital="HOMO"),orbital_cube("benzene",orbital="LUMO"))']
- say: ["dipole of water at hgrid 0.4", "stick 0.3 on the end so I can see if it moves"]
  before: 'report(dipole("water",hgrid=0.4))'
  study: 'report(dipole("water",hgrid=[0.4,0.3]))'
- say: ["vacancy energy of Cu", "likewise for Ag - I want both"]
  before: 'report(vacancy_energy(crystal("Cu")))'
  study: 'report(vacancy_energy(crystal(["Cu","Ag"])))'
- say: ["optimize furan", "the sulfur analogue thiophene is the real target. Run that one"]
  before: 'report(relax("furan"))'
  study: 'report(relax("thiophene"))'
- say: ["MD of H2 for 20 fs", "too short, go for 100 fs"]
  before: 'report(molecular_dynamics("H2",duration=20))'
  study: 'report(molecular_dynamics("H2",duration=100))'
- say: ["energy of HCl with NLCC pseudopotentials", "move to the Krack ones"]
  before: 'method(pseudopotential="nlcc"); report(energy("HCl"))'
  study: 'method(pseudopotential="krack"); report(energy("HCl"))'
- say: ["Cp of methane, ethane and propane", "propane's too big for my laptop so pull it"]
  before: 'report(heat_capacity(["methane","ethane","propane"]))'
  study: 'report(heat_capacity(["methane","ethane"]))'
- say: ["gap and IP of pyrrole", "of the two, I just want the IP"]
  before: 'report(gap("pyrrole"),ionisation_energy("pyrrole"))'
  study: 'report(ionisation_energy("pyrrole"))'
- say: ["energy of Al at a = 3.9, 4.0, 4.1 and 4.5", "4.5 got in there by mistake"]
  before: 'report(energy(crystal("Al",a=[3.9,4.0,4.1,4.5])))'
  study: 'report(energy(crystal("Al",a=[3.9,4.0,4.1])))'
- say: ["optimize NO", "it's the +1 ion we see in the mass spec"]
  before: 'report(relax("NO"))'
  study: 'report(relax(molecule("NO",charge=1)))'
- say: ["reaction enthalpy of ethylene + HCl -> chloroethane", "do it with HBr to bromoethane"]
  before: 'report(reaction_enthalpy(["ethylene","HCl"],["chloroethane"]))'
  study: 'report(reaction_enthalpy(["ethylene","HBr"],["bromoethane"]))'
- say: ["H adsorption energy on Pt(111)", "enough hydrogen, put an oxygen atom down instead"]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1)),"H"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1)),"O"))'
- say: ["frequencies of N2", "both atoms 15N now"]
  before: 'report(frequencies("N2"))'
  study: 'report(frequencies(set_isotope("N2","15N",every=True)))'
- say: ["band structure of MgO", "shrink every axis by 4% to mimic the mantle"]
  before: 'report(band_structure(crystal("MgO")))'
  study: 'report(band_structure(strained(crystal("MgO"),-4)))'
- say: ["potential cube of imidazole", "let's see the protonated form"]
  before: 'report(potential_cube("imidazole"))'
  study: 'report(potential_cube(protonate("imidazole")))'
- say: ["dipole of toluene", "put a substituent on it"]
  before: 'report(dipole("toluene"))'
- say: ["EA of the Cl atom", "flank it with F and Br"]
  before: 'report(electron_affinity("Cl"))'
  study: 'report(electron_affinity(["Cl","F","Br"]))'
- say: ["entropy of SO2", "Cp goes in the same table so I need that too"]
  before: 'report(entropy("SO2"))'
  study: 'report(entropy("SO2"),heat_capacity("SO2"))'
- say: ["dipole of glycine in water", "have ethanol in there as a second solvent"]
  before: 'method(solvent="water"); report(dipole("glycine"))'
  study: 'method(solvent=["water","ethanol"]); report(dipole("glycine"))'
- say: ["LUMO of benzoquinone", "let's make it maleic anhydride"]
  before: 'report(lumo("benzoquinone"))'
  study: 'report(lumo("maleic anhydride"))'
- say: ["equation of state of MgO", "on second thoughts only the band gap"]
  before: 'report(equation_of_state(crystal("MgO")))'
  study: 'report(band_gap(crystal("MgO")))'
- say: ["IPs of Na and K", "where I wrote K, read Li"]
  before: 'report(ionisation_energy(["Na","K"]))'
  study: 'report(ionisation_energy(["Na","Li"]))'
- say: ["surface energies of Cu (100), (110) and (111)", "(110) isn't worth the CPU time"]
  before: 'report(surface_energy(crystal("Cu"),miller=[(1,0,0),(1,1,0),(1,1,1)]))'
  study: 'report(surface_energy(crystal("Cu"),miller=[(1,0,0),(1,1,1)]))'
- say: ["acidities of formic acid, acetic acid, methanol and water", "restrict it to formic and acetic acid"]
  before: 'report(gas_phase_acidity(["formic acid","acetic acid","methanol","water"]))'
  study: 'report(gas_phase_acidity(["formic acid","acetic acid"]))'
- say: ["charges and dipole of HCN", "I don't trust Mulliken charges anyway, leave them off"]
  before: 'report(atomic_charges("HCN"),dipole("HCN"))'
  study: 'report(dipole("HCN"))'
- say: ["energy of the carbon atom", "what does the quintet come to"]
  before: 'report(energy("C"))'
  study: 'report(energy(molecule("C",multiplicity=5)))'
- say: ["adsorption energy of water on Al(111)", "single points only, no relaxation"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1)),"water"))'
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1)),"water",relax=False))'
- say: ["converge the energy of N2 over hgrid 0.5, 0.4, 0.3 to 1 mHa", "5 mHa is plenty really"]
  before: 'report(converge(energy("N2",hgrid=[0.5,0.4,0.3]),tolerance="1 mHa"))'
  study: 'report(converge(energy("N2",hgrid=[0.5,0.4,0.3]),tolerance="5 mHa"))'
- say: ["optimize formamide", "nitrogen stays put please"]
  before: 'report(relax("formamide"))'
  study: 'report(relax(fix_atoms("formamide",element="N")))'
- say: ["relax a 2x2x2 supercell of Al", "with one atom missing"]
  before: 'report(relax(supercell(crystal("Al"),(2,2,2))))'
  study: 'report(relax(vacancy(supercell(crystal("Al"),(2,2,2)))))'
- say: ["ZPE of HF", "for the isotope effect I want the deuterated one now"]
  before: 'report(zero_point_energy("HF"))'
  study: 'report(zero_point_energy(set_isotope("HF","D")))'
- say: ["band gap of Si", "GW correction on top please"]
  before: 'report(band_gap(crystal("Si")))'
- say: ["Gibbs energy of formation of CO2", "slip CO in there as well"]
  before: 'report(formation_gibbs_energy("CO2"))'
  study: 'report(formation_gibbs_energy(["CO2","CO"]))'
- say: ["energy of F2 at 1.3 and 1.5 angstrom", "there's a hole at 1.4, plug it"]
  before: 'report(energy(set_distance("F2",[1.3,1.5])))'
  study: 'report(energy(set_distance("F2",[1.3,1.4,1.5])))'
- say: ["B3LYP HOMO of indole", "and LUMO, obviously"]
  before: 'method(functional="B3LYP"); report(homo("indole"))'
  study: 'method(functional="B3LYP"); report(homo("indole"),lumo("indole"))'
- say: ["solvation energy of pyridine in ethanol", "different solute - aniline"]
  before: 'method(solvent="ethanol"); report(solvation_energy("pyridine"))'
  study: 'method(solvent="ethanol"); report(solvation_energy("aniline"))'
- say: ["BLYP bond length of CO", "would LDA do any better? Try it"]
  before: 'method(functional="BLYP"); report(relax("CO"))'
  study: 'method(functional="LDA"); report(relax("CO"))'
- say: ["IR spectra of methane, CO2 and N2", "N2 is IR silent, duh. Remove"]
  before: 'report(ir_spectrum(["methane","CO2","N2"]))'
  study: 'report(ir_spectrum(["methane","CO2"]))'
- say: ["ZPE of water with LDA, PBE and PBE0", "stick with PBE alone"]
  before: 'method(functional=["LDA","PBE","PBE0"]); report(zero_point_energy("water"))'
  study: 'method(functional="PBE"); report(zero_point_energy("water"))'
- say: ["entropy of CO in J/mol/K", "the microkinetics code wants eV/K"]
  before: 'report(entropy("CO"),unit="J/mol/K")'
  study: 'report(entropy("CO"),unit="eV/K")'
- say: ["IP of phenol", "the same, but solvated by water"]
  before: 'report(ionisation_energy("phenol"))'
  study: 'method(solvent="water"); report(ionisation_energy("phenol"))'
- say: ["optimize ethylene", "protonate one of the carbons"]
  before: 'report(relax("ethylene"))'
  study: 'report(relax(protonate("ethylene",element="C")))'
- say: ["frequencies of CO2", "change one oxygen into sulfur"]
  before: 'report(frequencies("CO2"))'
  study: 'report(frequencies(substitute("CO2","S",element="O")))'
- say: ["reaction energy of H2 + O2 -> water", "make the product ammonia"]
  before: 'report(reaction_energy(["H2","O2"],["water"]))'
- say: ["conformer ranking of propanol", "queue up butanol behind it"]
  before: 'report(conformer_ranking("propanol"))'
  study: 'report(conformer_ranking(["propanol","butanol"]))'
- say: ["substitution energy of B in Si", "phosphorus too so we have n and p type"]
  before: 'report(substitution_energy(crystal("Si"),"B"))'
  study: 'report(substitution_energy(crystal("Si"),["B","P"]))'
- say: ["atomization energy of HCN", "accompany it with the ZPE"]
  before: 'report(atomization_energy("HCN"))'
  study: 'report(atomization_energy("HCN"),zero_point_energy("HCN"))'
- say: ["relax the cell of Si", "germanium, I beg your pardon"]
  before: 'report(relax_cell(crystal("Si")))'
  study: 'report(relax_cell(crystal("Ge")))'
- say: ["Gibbs energy of H2 at 5 bar", "the gauge actually reads 50"]
  before: 'report(gibbs_energy("H2",pressure=5))'
  study: 'report(gibbs_energy("H2",pressure=50))'
- say: ["dipoles of CO2, SO2 and water", "CO2 is zero by symmetry, why did I ask. Drop it"]
  before: 'report(dipole(["CO2","SO2","water"]))'
  study: 'report(dipole(["SO2","water"]))'
- say: ["reaction enthalpy and reaction entropy of N2O4 -> NO2", "cancel the entropy part"]
  before: 'report(reaction_enthalpy(["N2O4"],["NO2"]),reaction_entropy(["N2O4"],["NO2"]))'
  study: 'report(reaction_enthalpy(["N2O4"],["NO2"]))'
- say: ["lattice constant of Li", "report it in bohr"]
  before: 'report(lattice_constant(crystal("Li")))'
  study: 'report(lattice_constant(crystal("Li")),length_unit="bohr")'
- say: ["IP of N2", "the adiabatic one is what the threshold measurement gives"]
  before: 'report(ionisation_energy("N2"))'
  study: 'report(ionisation_energy("N2",relax=True))'
- say: ["HOMO of acetic acid", "at pH 7 it has lost its proton so use that form"]
  before: 'report(homo("acetic acid"))'
  study: ['report(homo(deprotonate("acetic acid")))', 'report(homo("acetate"))']
- say: ["relax a 3-layer Cu(111) slab", "lock the lowest layer in place"]
  before: 'report(relax(surface(crystal("Cu"),(1,1,1),layers=3)))'
  study: ['report(relax(surface(crystal("Cu"),(1,1,1),layers=3,fixed_layers=1)))', 'report(relax(fix_atoms(surface(crystal("Cu"),(1,1,1),layers=3),layers=1)))']
- say: ["IP of water", "change the units"]
  before: 'report(ionisation_energy("water"))'
- say: ["gap of naphthalene", "what about adding azulene, its isomer"]
  before: 'report(gap("naphthalene"))'
  study: 'report(gap(["naphthalene","azulene"]))'
- say: ["enthalpy of O2 at 300 and 400 K", "run it further out to 500 and 600"]
  before: 'report(enthalpy("O2",temperature=[300,400]))'
  study: 'report(enthalpy("O2",temperature=[300,400,500,600]))'
- say: ["LDA work function of Al(100)", "I'd like PBE over and above LDA"]
  before: 'method(functional="LDA"); report(work_function(surface(crystal("Al"),(1,0,0))))'
  study: 'method(functional=["LDA","PBE"]); report(work_function(surface(crystal("Al"),(1,0,0))))'
- say: ["density cube of methane", "point it at silane instead"]
  before: 'report(density_cube("methane"))'
  study: 'report(density_cube("silane"))'
- say: ["O-H bond dissociation energy of water", "the enthalpy rather than De"]
  before: 'report(bond_dissociation_energy("water",elements="O-H"))'
  study: 'report(bond_dissociation_enthalpy("water",elements="O-H"))'
- say: ["EA of O2, NO2 and SO2", "someone else in the group is covering SO2"]
  before: 'report(electron_affinity(["O2","NO2","SO2"]))'
  study: 'report(electron_affinity(["O2","NO2"]))'
- say: ["ethane energy at dihedrals 0, 20, 40 and 60", "the end points 0 and 60 are all I need"]
  before: 'report(energy(set_dihedral("ethane",[0,20,40,60])))'
  study: 'report(energy(set_dihedral("ethane",[0,60])))'
- say: ["reaction Gibbs energy of methane + water -> CO + H2", "dry reforming now, CO2 replaces the water"]
  before: 'report(reaction_gibbs_energy(["methane","water"],["CO","H2"]))'
  study: 'report(reaction_gibbs_energy(["methane","CO2"],["CO","H2"]))'
- say: ["energy of triplet ethylene", "back down to the singlet"]
  before: 'report(energy(molecule("ethylene",multiplicity=3)))'
  study: ['report(energy(molecule("ethylene",multiplicity=1)))', 'report(energy("ethylene"))']
- say: ["IR intensities of methane", "enrich it in carbon-13"]
  before: 'report(ir_intensities("methane"))'
  study: 'report(ir_intensities(set_isotope("methane","13C")))'
- say: ["energy of NaCl crystal", "take a chlorine out of the lattice"]
  before: 'report(energy(crystal("NaCl")))'
  study: 'report(energy(vacancy(crystal("NaCl"),element="Cl")))'
- say: ["polarizability of benzene", "do the usual thing next"]
  before: 'report(polarizability("benzene"))'
- say: ["bond length of HF", "HCl is welcome too"]
  before: 'report(relax("HF"))'
  study: 'report(relax(["HF","HCl"]))'
- say: ["orbital energies of water", "bolt on a dipole"]
  before: 'report(orbital_energies("water"))'
  study: 'report(orbital_energies("water"),dipole("water"))'
- say: ["formation enthalpy of benzene", "toluene's the one on the safety sheet. Change it"]
  before: 'report(formation_enthalpy("benzene"))'
  study: 'report(formation_enthalpy("toluene"))'
- say: ["CO adsorption on Pt(111) fcc site", "STM says it sits on top, so go with that"]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1)),"CO",site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1)),"CO",site="top"))'
- say: ["band structures of Si, Ge and MgO", "say goodbye to MgO"]
  before: 'report(band_structure(crystal(["Si","Ge","MgO"])))'
  study: 'report(band_structure(crystal(["Si","Ge"])))'
- say: ["LUMO and EA of nitromethane", "the LUMO is redundant given the EA"]
  before: 'report(lumo("nitromethane"),electron_affinity("nitromethane"))'
  study: 'report(electron_affinity("nitromethane"))'
- say: ["heat capacity of N2", "cool it to 100 kelvin"]
  before: 'report(heat_capacity("N2"))'
  study: 'report(heat_capacity("N2",temperature=100))'
- say: ["relax the cell of Al", "stress tolerance of 0.01 GPa this time"]
  before: 'report(relax_cell(crystal("Al")))'
  study: 'report(relax_cell(crystal("Al"),stress_tolerance=0.01))'
- say: ["dipole of ammonia", "fluorinate one position"]
  before: 'report(dipole("ammonia"))'
  study: 'report(dipole(substitute("ammonia","F",element="H")))'
- say: ["optimize CO", "bond a hydrogen atom to the carbon"]
  before: 'report(relax("CO"))'
  study: 'report(relax(add_atom("CO","H",element="C")))'
- say: ["frequencies of water", "swap in an isotope of some sort"]
  before: 'report(frequencies("water"))'
- say: ["proton affinities of ammonia and methylamine", "top up the list with dimethylamine and trimethylamine"]
  before: 'report(proton_affinity(["ammonia","methylamine"]))'
  study: 'report(proton_affinity(["ammonia","methylamine","dimethylamine","trimethylamine"]))'
- say: ["energy of Ge at 1% and 2% strain", "we also need the compressive side at -1% and -2%"]
  before: 'report(energy(strained(crystal("Ge"),[1,2])))'
  study: 'report(energy(strained(crystal("Ge"),[-2,-1,1,2])))'
- say: ["spin gap of the O atom", "same question for sulfur instead"]
  before: 'report(spin_gap("O"))'
  study: 'report(spin_gap("S"))'
- say: ["methane dimer binding at 3.8 angstrom with D2", "D2 is dated, go D3"]
  before: 'method(dispersion="d2"); report(binding_energy(dimer("methane",3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("methane",3.8)))'
- say: ["atomization energies of N2, O2 and CO", "PBE overbinds O2 anyway, exclude it"]
  before: 'report(atomization_energy(["N2","O2","CO"]))'
  study: 'report(atomization_energy(["N2","CO"]))'
- say: ["enthalpy of ammonia at 200, 298 and 500 K", "nothing below room temperature"]
  before: 'report(enthalpy("ammonia",temperature=[200,298,500]))'
  study: 'report(enthalpy("ammonia",temperature=[298,500]))'
- say: ["NEB barrier from HCN to HNC", "quote it in kJ/mol"]
  before: 'report(neb("HCN","HNC"))'
  study: 'report(neb("HCN","HNC"),unit="kJ/mol")'
- say: ["energy of the Mg atom", "doubly charged cation please"]
  before: 'report(energy("Mg"))'
  study: 'report(energy(molecule("Mg",charge=2)))'
- say: ["Mulliken charges of urea", "and once it has accepted a proton on O?"]
  before: 'report(atomic_charges("urea"))'
  study: 'report(atomic_charges(protonate("urea",element="O")))'
- say: ["optimize ethanol", "let only the hydrogens move"]
  before: 'report(relax("ethanol"))'
  study: ['report(relax(fix_atoms(fix_atoms("ethanol",element="C"),element="O")))', 'report(relax(fix_atoms(fix_atoms("ethanol",element="O"),element="C")))']
- say: ["HOMO of benzene", "switch to MP2, please"]
  before: 'report(homo("benzene"))'
- say: ["gap of CO", "one further molecule for you - BF"]
  before: 'report(gap("CO"))'
  study: 'report(gap(["CO","BF"]))'
- say: ["polarizability of ethylene", "I'm greedy and want its IP as well"]
  before: 'report(polarizability("ethylene"))'
  study: 'report(polarizability("ethylene"),ionisation_energy("ethylene"))'
- say: ["IR spectrum of acetone", "the bottle turned out to be propanal"]
  before: 'report(ir_spectrum("acetone"))'
  study: 'report(ir_spectrum("propanal"))'
- say: ["energy of water at an angle of 100", "nudge it to 104.5"]
  before: 'report(energy(set_angle("water",100)))'
  study: 'report(energy(set_angle("water",104.5)))'
- say: ["rotation barriers of ethane, methanol and methylamine", "please disregard methanol"]
  before: 'report(rotation_barrier(["ethane","methanol","methylamine"]))'
  study: 'report(rotation_barrier(["ethane","methylamine"]))'
- say: ["gap of thiophene with BLYP and B3LYP", "BLYP has served its purpose and can be retired"]
  before: 'method(functional=["BLYP","B3LYP"]); report(gap("thiophene"))'
  study: 'method(functional="B3LYP"); report(gap("thiophene"))'
- say: ["optimize glycine in water", "take the solvent away"]
  before: 'method(solvent="water"); report(relax("glycine"))'
  study: ['report(relax("glycine"))', 'method(solvent="none"); report(relax("glycine"))']
- say: ["surface energy of Al(100)", "bulk-terminated with no relaxing"]
  before: 'report(surface_energy(crystal("Al"),miller=(1,0,0)))'
  study: 'report(surface_energy(crystal("Al"),miller=(1,0,0),relax=False))'
- say: ["Gibbs energy of methane", "replace all four H with deuterium"]
  before: 'report(gibbs_energy("methane"))'
  study: 'report(gibbs_energy(set_isotope("methane","D",every=True)))'
- say: ["band gap of LiF", "expand it 1.5% to fake thermal expansion"]
  before: 'report(band_gap(crystal("LiF")))'
  study: 'report(band_gap(strained(crystal("LiF"),1.5)))'
- say: ["dipoles of water and HF", "remove the benzene"]
  before: 'report(dipole(["water","HF"]))'
- say: ["entropy of HCl", "make space for HBr too"]
  before: 'report(entropy("HCl"))'
  study: 'report(entropy(["HCl","HBr"]))'
- say: ["PBE0 EA of OH", "complement it with plain PBE"]
  before: 'method(functional="PBE0"); report(electron_affinity("OH"))'
  study: 'method(functional=["PBE0","PBE"]); report(electron_affinity("OH"))'
- say: ["DOS of Cu", "Actually the band structure, not the DOS."]
  before: 'report(density_of_states(crystal("Cu")))'
  study: 'report(band_structure(crystal("Cu")))'
- say: ["ZPE of CO2", "out with CO2 and in with CS2"]
  before: 'report(zero_point_energy("CO2"))'
  study: 'report(zero_point_energy("CS2"))'
- say: ["LUMOs of formaldehyde, acetaldehyde and acetone", "acetone is the only one that matters"]
  before: 'report(lumo(["formaldehyde","acetaldehyde","acetone"]))'
  study: 'report(lumo("acetone"))'
- say: ["inversion barrier and dipole of PH3", "I can live without the dipole"]
  before: 'report(inversion_barrier("PH3"),dipole("PH3"))'
  study: 'report(inversion_barrier("PH3"))'
- say: ["reaction energy of acetylene + H2 -> ethylene", "hydrogenate all the way to ethane"]
  before: 'report(reaction_energy(["acetylene","H2"],["ethylene"]))'
  study: 'report(reaction_energy(["acetylene","H2"],["ethane"]))'
- say: ["adsorption energy of NH3 on MgO(100)", "the gas we really care about is CO2"]
  before: 'report(adsorption_energy(surface(crystal("MgO"),(1,0,0)),"NH3"))'
  study: 'report(adsorption_energy(surface(crystal("MgO"),(1,0,0)),"CO2"))'
- say: ["frequencies of H2O2", "pull a proton off it"]
  before: 'report(frequencies("H2O2"))'
  study: 'report(frequencies(deprotonate("H2O2")))'
- say: ["relax bulk Si", "put a phosphorus on one site"]
  before: 'report(relax(crystal("Si")))'
  study: 'report(relax(substitute(crystal("Si"),"P")))'
- say: ["optimize water", "keep every atom fixed but still let the bonds shorten"]
  before: 'report(relax("water"))'
- say: ["lattice constants of Li and Na", "potassium rounds out the trio"]
  before: 'report(lattice_constant(crystal(["Li","Na"])))'
  study: 'report(lattice_constant(crystal(["Li","Na","K"])))'
- say: ["binding energy of \"my dimer.xyz\"", "throw the dipole into the bargain"]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'report(binding_energy(structure("my dimer.xyz")),dipole(structure("my dimer.xyz")))'
- say: ["HOMO of anisole", "how about aniline in its place"]
  before: 'report(homo("anisole"))'
  study: 'report(homo("aniline"))'
- say: ["energy of CO at crmult 4, 5, 6 and 7", "lop off 4"]
  before: 'report(energy("CO",crmult=[4,5,6,7]))'
  study: 'report(energy("CO",crmult=[5,6,7]))'
- say: ["entropy of propane", "at 80 degrees Celsius"]
  before: 'report(entropy("propane"))'
  study: 'report(entropy("propane",temperature=353.15))'
- say: ["gap of benzene", "wrench one hydrogen atom off"]
  before: 'report(gap("benzene"))'
  study: 'report(gap(remove_atom("benzene",element="H")))'
- say: ["adsorption energy of CO on Al(111)", "try another molecule"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1)),"CO"))'
- say: ["IP of ethylene", "propene as well, on 2 nodes if that helps"]
  before: 'report(ionisation_energy("ethylene"))'
  study: 'report(ionisation_energy(["ethylene","propene"]))'
- say: ["PBE dipole of pyridine", "the journal wants a hybrid so PBE0 it is"]
  before: 'method(functional="PBE"); report(dipole("pyridine"))'
  study: 'method(functional="PBE0"); report(dipole("pyridine"))'
- say: ["vacancy energies of Al, Cu and Ag", "copper's done already"]
  before: 'report(vacancy_energy(crystal(["Al","Cu","Ag"])))'
  study: 'report(vacancy_energy(crystal(["Al","Ag"])))'
- say: ["frequencies of water.xyz", "it's optimised already, use the geometry as is"]
  before: 'report(frequencies(structure("water.xyz")))'
  study: 'report(frequencies(structure("water.xyz"),relax=False))'
- say: ["IR spectrum of formaldehyde", "shift it by deuterating both hydrogens"]
  before: 'report(ir_spectrum("formaldehyde"))'
  study: 'report(ir_spectrum(set_isotope("formaldehyde","D",every=True)))'
- say: ["gap of anthracene", "and its fluorescence lifetime"]
  before: 'report(gap("anthracene"))'
- say: ["Cp of argon", "krypton wants in too"]
  before: 'report(heat_capacity("Ar"))'
  study: 'report(heat_capacity(["Ar","Kr"]))'
- say: ["acidity of HCl", "one row down, HBr instead"]
  before: 'report(gas_phase_acidity("HCl"))'
  study: 'report(gas_phase_acidity("HBr"))'
- say: ["forces and gap of ozone", "the forces were just for debugging"]
  before: 'report(forces("ozone"),gap("ozone"))'
  study: 'report(gap("ozone"))'
- say: ["energy of bulk Cu", "make the edge 3.7 angstrom"]
  before: 'report(energy(crystal("Cu")))'
  study: ['report(energy(crystal("Cu",a=3.7)))', 'report(energy(set_lattice_constant(crystal("Cu"),3.7)))']
- say: ["relax data/slab.xyz", "no movement allowed for any oxygen"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"),element="O")))'
- say: ["dipole of ethanol in water", "hexane would be more realistic"]
  before: 'method(solvent="water"); report(dipole("ethanol"))'
- say: ["HOMO of H2S", "append the LUMO and the gap"]
  before: 'report(homo("H2S"))'
  study: 'report(homo("H2S"),lumo("H2S"),gap("H2S"))'
- say: ["polarizability of CO", "No, dioxide. CO2."]
  before: 'report(polarizability("CO"))'
  study: 'report(polarizability("CO2"))'
- say: ["entropies of water, methanol and ethanol", "hang on to the alcohols and nothing else"]
  before: 'report(entropy(["water","methanol","ethanol"]))'
  study: 'report(entropy(["methanol","ethanol"]))'
- say: ["orbital energies of HCN", "cap it with a proton at the nitrogen end"]
  before: 'report(orbital_energies("HCN"))'
  study: 'report(orbital_energies(protonate("HCN",element="N")))'
- say: ["energy of methane", "same but with some charge on it"]
  before: 'report(energy("methane"))'
